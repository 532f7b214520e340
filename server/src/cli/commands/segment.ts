import { InvalidArgumentError, type Command } from 'commander';
import { TshegError } from '../../errors';
import { DEFAULT_SEPARATOR, FORMAT_NAMES, formatterFor, PROSE_FORMATS, type FormatName } from '../../features/formats';
import { Job } from '../job';
import { findsWords, formatOption, readsProse, takesFiles, usesCores, type JobOptions } from '../options';

interface SegmentOptions extends JobOptions {
  format: FormatName;
  separator: string;
  probabilities?: boolean;
}

function separator(value: string): string {
  if (value === '' || /[\r\n]/u.test(value)) throw new InvalidArgumentError('It must be some text on one line.');
  return value;
}

async function segment(paths: string[], options: SegmentOptions): Promise<void> {
  if (options.probabilities && options.format !== 'json') throw new TshegError('--probabilities needs --format json.');
  const isProse = PROSE_FORMATS.includes(options.format);
  if (options.markdown && !isProse)
    throw new TshegError(`--markdown needs one of the formats ${PROSE_FORMATS.join(', ')}.`);
  const job = await Job.start(paths, options);
  const { segmenter, wordList } = job.engine;
  const format = formatterFor(options.format, { separator: options.separator, segmenter, wordList });
  await job.rewrite((input) => (isProse ? job.prose(input, 'segment') : job.segmented(input)), format);
}

export function define(command: Command): void {
  takesFiles(command)
    .addOption(formatOption(FORMAT_NAMES))
    .option('-s, --separator <text>', 'what goes between words in the text format', separator, DEFAULT_SEPARATOR)
    .option('--probabilities', "add each boundary's probability to the json format");
  usesCores(findsWords(readsProse(command))).action(segment);
}
