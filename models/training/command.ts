import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { TshegError } from '../../server/src/errors';
import { TRAINING } from './paths';

export interface Options {
  data: string;
  /** Training only: where the model goes, in place of the shipped one's folder. */
  out?: string;
  /** Training only: more labelled files. */
  corpus?: string[];
}

/** Runs `main` of the chosen folder's `train.ts` or `experiment.ts`, so that a new language adds only a folder. */
export function runCommand(command: Command, entry: 'train' | 'experiment'): void {
  const entryOf = (name: string): string => join(TRAINING, name, `${entry}.ts`);
  const names = readdirSync(TRAINING).filter((name) => existsSync(entryOf(name)));
  command
    .name(`npm run ${entry} --`)
    .addArgument(new Argument('<name>').choices(names))
    .requiredOption('--data <directory>', 'the corpora, laid out as docs/training.md says')
    .action(async (name: string, options: Options) => {
      if (!existsSync(options.data)) throw new TshegError(`${options.data} does not exist.`);
      const { main } = (await import(`./${name}/${entry}.ts`)) as { main: (options: Options) => Promise<void> };
      await main(options);
    })
    .parseAsync()
    .catch((error: unknown) => {
      console.error(error instanceof TshegError ? error.message : error);
      process.exitCode = 1;
    });
}
