import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TshegError } from '../../server/src/errors';
import type { Job } from './job';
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

/** Trains on one core, and leaves model.onnx and cost.json in the job's output folder. */
export async function runJob(job: Job): Promise<void> {
  if (!existsSync(PYTHON)) createEnvironment();
  const jobPath = join(job.output, 'job.json');
  writeFileSync(jobPath, JSON.stringify(job));
  const env = { ...process.env, OMP_NUM_THREADS: '1', MKL_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const python = spawn(PYTHON, ['-m', 'networks', jobPath], { cwd: TRAINING, env, stdio: 'inherit' });
  const [status] = (await once(python, 'exit')) as [number | null];
  if (status !== 0) throw new TshegError(`Training failed for ${jobPath}.`);
}
