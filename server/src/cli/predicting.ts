import { TshegError } from '../errors';
import { LANGUAGES } from '../languages';
import { Job } from './job';
import type { JobOptions } from './options';

/** A job for the commands that need a language model. */
export async function startPredicting(paths: string[], options: JobOptions): Promise<Job> {
  const job = await Job.start(paths, options);
  const { language } = job.engine;
  if (!language || language.loadPredictor) return job;
  const names = LANGUAGES.filter(({ loadPredictor }) => loadPredictor).map(({ name }) => name);
  throw new TshegError(`There is no language model for ${language.name}, only for ${names.join(' and ')}.`);
}

/** A line of JSON whose numbers have no more digits than mean something. */
export function jsonLine(value: object): string {
  const rounded = (_: string, field: unknown): unknown =>
    typeof field === 'number' && !Number.isInteger(field) ? Number(field.toPrecision(6)) : field;
  return `${JSON.stringify(value, rounded)}\n`;
}
