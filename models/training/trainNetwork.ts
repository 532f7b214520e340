import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksum } from '../../server/src/inference/modelFolder';
import type { Cost } from './job';
import { CACHE } from './paths';
import { runJob } from './python';

const COST_FILE = 'cost.json';

export interface Trained {
  /** Holds model.onnx. */
  directory: string;
  cost: Cost;
}

/**
 * Runs a Python module on a job, unless it has already run on the same one, which is how an interrupted experiment
 * resumes. Each Int32Array in the job reaches Python as the name of a file in the job's folder.
 */
export async function trainNetwork(name: string, job: object, module = 'networks'): Promise<Trained> {
  const arrays = new Map<string, Uint8Array>();
  const settings = JSON.stringify(job, (_, value: unknown) => {
    if (!(value instanceof Int32Array)) return value;
    const content = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const file = `${checksum(content).slice(0, 16)}.bin`;
    arrays.set(file, content);
    return file;
  });
  const directory = join(CACHE, 'models', `${name}-${checksum(Buffer.from(settings)).slice(0, 12)}`);
  if (!existsSync(join(directory, COST_FILE))) {
    console.error(`Training ${name}`);
    mkdirSync(directory, { recursive: true });
    for (const [file, content] of arrays) writeFileSync(join(directory, file), content);
    writeFileSync(join(directory, 'job.json'), settings);
    await runJob(module, directory);
    for (const file of arrays.keys()) rmSync(join(directory, file));
  }
  return { directory, cost: JSON.parse(readFileSync(join(directory, COST_FILE), 'utf8')) as Cost };
}
