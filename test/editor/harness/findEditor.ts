import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { ROOT } from '../../../scripts/files';
import { codeServer } from './codeServer';
import { desktop } from './desktop';
import type { Launcher } from './profile';

const CODE_SERVER = 'code-server=4.114.0';
const CACHED_PREFIX = join(ROOT, '.cache/code-server');
const DOWNLOAD_IDLE_MS = 5000;

function createCodeServer(): void {
  for (const program of ['micromamba', 'mamba', 'conda']) {
    const args = ['create', '-y', '-q', '-p', CACHED_PREFIX, '--override-channels', '-c', 'conda-forge', CODE_SERVER];
    const { error, status } = spawnSync(program, args, { stdio: 'inherit' });
    if (status === 0) return;
    if (!error) throw new Error(`${program} could not install ${CODE_SERVER}.`);
  }
  throw new Error(
    'No editor to test in. Install micromamba, or set CODE_SERVER_PREFIX to a conda environment with code-server.',
  );
}

/** A code-server that is already here, else desktop VS Code, else a new code-server. */
export async function findEditor(): Promise<Launcher> {
  const prefix = process.env.CODE_SERVER_PREFIX ?? CACHED_PREFIX;
  if (prefix !== CACHED_PREFIX || existsSync(join(prefix, 'share/code-server'))) return codeServer(prefix);
  try {
    const cachePath = join(ROOT, '.vscode-test');
    return desktop(await downloadAndUnzipVSCode({ cachePath, timeout: DOWNLOAD_IDLE_MS }));
  } catch (error) {
    console.log(`Desktop VS Code cannot be downloaded (${(error as Error).message}). Using code-server.`);
    createCodeServer();
    return codeServer(prefix);
  }
}
