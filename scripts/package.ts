import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { version } from '../package.json';
import { bundle, extensionLayout } from './build';
import { ROOT, writeLayout } from './files';
import { HOST_TARGET, TARGETS } from './runtime';

/** Builds the .vsix for one platform, and returns its path. */
export async function packageExtension(target: string, outputDirectory = ROOT): Promise<string> {
  const packagePath = join(outputDirectory, `tsheg-${target}-${version}.vsix`);
  const stage = mkdtempSync(join(tmpdir(), 'tsheg-package-'));
  try {
    // The stage holds only what ships, so there is nothing to ignore; vsce warns unless it is told so.
    writeLayout(stage, extensionLayout(await bundle(), target).set('.vscodeignore', Buffer.from('.vscodeignore\n')));
    await createVSIX({
      cwd: stage,
      packagePath,
      target,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
  } finally {
    rmSync(stage, { recursive: true });
  }
  return packagePath;
}

async function main(names: string[]): Promise<void> {
  const targets = names.length === 0 ? TARGETS : names.map((name) => (name === 'host' ? HOST_TARGET : name));
  const unknown = targets.find((target) => !TARGETS.includes(target));
  if (unknown) {
    console.error(`Unknown target '${unknown}'. Choose from: host, ${TARGETS.join(', ')}.`);
    process.exit(2);
  }
  for (const target of targets) await packageExtension(target);
}

if (require.main === module) void main(process.argv.slice(2));
