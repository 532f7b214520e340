import { TshegError } from '../errors';
import { createFormatter, removeHints, type FormatOptions } from '../features/formats';
import { Job, startEngine, type InputOptions, type ModelOptions } from './job';

/** Rewrites each input in turn. A last line with no end gets one only where another input follows. */
async function rewrite(job: Job, convert: (text: string) => string | Promise<string | Buffer>): Promise<void> {
  for (const input of job.inputs) {
    const isLast = input === job.inputs.at(-1);
    let unended = false;
    for await (const text of job.lines(input)) {
      const output = await convert(text);
      await job.write(output);
      unended = typeof output === 'string' && /[^\r\n]/u.test(output.slice(-1));
    }
    if (unended && (!isLast || process.stdout.isTTY)) await job.write('\n');
  }
}

export async function segment(paths: string[], options: InputOptions & ModelOptions & FormatOptions): Promise<void> {
  if (options.probabilities && options.format !== 'json') throw new TshegError('--probabilities needs --format json.');
  const job = new Job(paths, options);
  const engine = await startEngine(options);
  const format = createFormatter(options);
  await rewrite(job, async (text) => format(await engine.segment(text)));
}

export function unhint(paths: string[], options: InputOptions): Promise<void> {
  return rewrite(new Job(paths, options), removeHints);
}
