import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, STAGED_EXTENSION } from './build';
import { DIST, ROOT } from './files';

const SAMPLE = join(ROOT, 'examples', 'sample.txt');
const EDITOR_ARGUMENTS = [`--extensionDevelopmentPath=${STAGED_EXTENSION}`, SAMPLE];
const QUOTED_ARGUMENTS = EDITOR_ARGUMENTS.map((argument) => `"${argument}"`).join(' ');

function tsheg(command: string): string {
  const options = { input: readFileSync(SAMPLE), encoding: 'utf8' } as const;
  return execFileSync(process.execPath, [join(DIST, 'cli.js'), command], options);
}

function openEditor(): boolean {
  if (!process.stdout.isTTY) return false;
  // On Windows `code` is a batch file, which only a shell runs.
  const { status } =
    process.platform === 'win32'
      ? spawnSync(`code ${QUOTED_ARGUMENTS}`, { shell: true, stdio: 'ignore' })
      : spawnSync('code', EDITOR_ARGUMENTS, { stdio: 'ignore' });
  return status === 0;
}

async function start(): Promise<void> {
  await build();
  console.log(`\nexamples/sample.txt, with its words separated:\n\n${tsheg('segment')}\n${tsheg('count')}`);
  if (openEditor()) console.log('VS Code is opening the sample, with the extension.');
  else console.log(`To see it in VS Code with the extension, run:\n\n  code ${QUOTED_ARGUMENTS}`);
  console.log('\nFor your own text: node dist/cli.js segment FILE');
}

void start();
