import type { Command } from 'commander';
import { withBestReadings } from '../../features/compounds/inText';
import { joinLines, splitLines, type AnalysedLine } from '../../features/compounds/lines';
import type { Engine } from '../../features/engine';
import type { Input } from '../input';
import { Job } from '../job';
import { formatOption, readsText, takesFiles, findsWords, type JobOptions } from '../options';
import { EXIT_FAILURE, report } from '../output';

/** Past this many, lines that are left as they are get no message of their own. */
const MOST_MESSAGES = 5;

const FORMATS = {
  text: ({ text, analysed, ending }: AnalysedLine): string => withBestReadings(text, analysed) + ending,
  json: ({ analysed, problem }: AnalysedLine): string => {
    const words = analysed.map(({ start, end, readings }) => ({
      start,
      end,
      readings: readings.map(({ parts, probability }) => ({ parts, probability: Number(probability.toFixed(4)) })),
    }));
    return `${JSON.stringify({ words, problem })}\n`;
  },
};

interface CompoundOptions extends JobOptions {
  format: keyof typeof FORMATS;
  force?: boolean;
}

/** Writes a line for every line, and counts those that were analysed and those that could not be. */
async function rewrite(
  paths: string[],
  options: CompoundOptions,
  analyse: (engine: Engine, text: string) => Promise<AnalysedLine[]>,
): Promise<{ analysed: number; problems: number }> {
  const job = await Job.start(paths, options);
  const counts = { analysed: 0, problems: 0 };
  const linesRead = new Map<Input, number>();
  await job.rewrite(
    (input) => job.lines(input),
    async (text, input) => {
      const lines = await analyse(job.engine, text);
      const first = linesRead.get(input) ?? 0;
      linesRead.set(input, first + lines.length);
      lines.forEach(({ analysed, problem }, index) => {
        if (analysed.length > 0) counts.analysed++;
        if (problem && ++counts.problems <= MOST_MESSAGES) report(`${input.name}:${first + index + 1}: ${problem}`);
      });
      return lines.map(FORMATS[options.format]).join('');
    },
  );
  if (counts.problems > MOST_MESSAGES) report(`${counts.problems} lines in all were left as they are.`);
  return counts;
}

/** Running text may well have lines in other languages, so they fail only a job that has nothing else. */
async function split(paths: string[], options: CompoundOptions): Promise<void> {
  const { analysed, problems } = await rewrite(paths, options, (engine, text) =>
    splitLines(engine, text, options.force),
  );
  if (problems > 0 && analysed === 0) process.exitCode = EXIT_FAILURE;
}

async function join(paths: string[], options: CompoundOptions): Promise<void> {
  if ((await rewrite(paths, options, joinLines)).problems > 0) process.exitCode = EXIT_FAILURE;
}

function withSharedOptions(command: Command): Command {
  takesFiles(command).addOption(formatOption(Object.keys(FORMATS)));
  return findsWords(readsText(command));
}

export function define(command: Command): void {
  const splitting = command.command('split').description('write each word as its parts, joined by +');
  withSharedOptions(splitting.option('--force', 'always give the best two parts')).action(split);
  withSharedOptions(command.command('join').description('make one word of parts that are joined by +')).action(join);
}
