import { InvalidArgumentError, type Command } from 'commander';
import { TshegError } from '../../errors';
import { DEFAULT_SEPARATOR, FORMAT_NAMES, formatterFor, markupRuleOf, type FormatName } from '../../features/formats';
import type { FormatContext } from '../../features/formats/format';
import { languageByCode } from '../../languages';
import { Job } from '../job';
import {
  findsWords,
  formatOption,
  languageOption,
  MARKDOWN_IN_JSON,
  readsProse,
  takesFiles,
  usesCores,
  type JobOptions,
} from '../options';
import { report } from '../output';

interface SegmentOptions extends JobOptions {
  format: FormatName;
  separator: string;
  probabilities?: boolean;
  only?: string;
}

function separator(value: string): string {
  if (value === '' || /[\r\n]/u.test(value)) throw new InvalidArgumentError('It must be some text on one line.');
  return value;
}

/** Says each thing once. */
function notesOfLeftOut(): Pick<FormatContext, 'onLeftOut' | 'onUndetected'> {
  const noted = new Set<string>();
  const note = (message: string): void => {
    if (!noted.has(message)) report(message);
    noted.add(message);
  };
  return {
    onLeftOut: ({ name, code }, kept) =>
      note(`The corpus is ${kept.name}, so it leaves out the ${name} text. For that, add --only ${code}.`),
    onUndetected: ({ name, code }) =>
      note(`The corpus leaves out text that is not clearly ${name}. If it is, add --language ${code}.`),
  };
}

async function segment(paths: string[], options: SegmentOptions): Promise<void> {
  if (options.probabilities && options.format !== 'json') throw new TshegError('--probabilities needs --format json.');
  const rule = markupRuleOf(options.format);
  if (options.markdown && !rule) throw new TshegError(MARKDOWN_IN_JSON);
  if (options.only && options.format !== 'corpus') throw new TshegError('--only needs --format corpus.');
  const job = await Job.start(paths, options);
  const { segmenter, wordList, language } = job.engine;
  const only = options.only === undefined ? language : languageByCode(options.only);
  const context = { separator: options.separator, segmenter, wordList, only, ...notesOfLeftOut() };
  const format = formatterFor(options.format, context);
  await job.rewrite((input) => job.read(input, 'segment', rule), format);
}

export function define(command: Command): void {
  takesFiles(command)
    .addOption(formatOption(FORMAT_NAMES))
    .option('-s, --separator <text>', 'what goes between words in the text format', separator, DEFAULT_SEPARATOR)
    .addOption(languageOption('--only <code>', 'the language of the corpus format (default: that of the first word)'))
    .option('--probabilities', "add each boundary's probability to the json format");
  usesCores(findsWords(readsProse(command))).action(segment);
}
