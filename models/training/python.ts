import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TshegError } from '../../server/src/errors';
import { CACHE, TRAINING } from './paths';

const ENVIRONMENT = join(CACHE, 'python');
const PYTHON = join(ENVIRONMENT, process.platform === 'win32' ? 'python.exe' : 'bin/python');

function createEnvironment(): void {
  const installer = ['micromamba', 'conda'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!installer) throw new TshegError('Training needs micromamba or conda on the PATH, to install Python.');
  const args = ['env', 'create', '--yes', '--prefix', ENVIRONMENT, '--file', join(TRAINING, 'environment.yml')];
  if (spawnSync(installer, args, { stdio: 'inherit' }).status !== 0) {
    throw new TshegError(`${installer} could not create the Python environment.`);
  }
}

/** Runs a module on one core, in a folder that holds job.json. It leaves model.onnx there, and last cost.json. */
export async function runJob(module: string, directory: string): Promise<void> {
  if (!existsSync(PYTHON)) createEnvironment();
  const threads = { OMP_NUM_THREADS: '1', MKL_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  // Otherwise glibc hands PyTorch's buffers back to the system at each step, and faults them in again.
  const memory = { MALLOC_MMAP_THRESHOLD_: '1000000000', MALLOC_TRIM_THRESHOLD_: '2000000000' };
  const env = { ...process.env, ...threads, ...memory, PYTHONPATH: TRAINING };
  const python = spawn(PYTHON, ['-m', module], { cwd: directory, env, stdio: 'inherit' });
  const [status] = (await once(python, 'exit')) as [number | null];
  if (status !== 0) throw new TshegError(`Training failed in ${directory}.`);
}
