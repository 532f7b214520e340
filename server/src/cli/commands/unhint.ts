import type { Command } from 'commander';
import { removeHints } from '../../features/formats';
import { Job } from '../job';
import { readsText, takesFiles, type InputOptions } from '../options';

async function unhint(paths: string[], options: InputOptions): Promise<void> {
  const job = await Job.start(paths, options);
  await job.rewrite((input) => job.lines(input), removeHints);
}

export function define(command: Command): void {
  readsText(takesFiles(command)).action(unhint);
}
