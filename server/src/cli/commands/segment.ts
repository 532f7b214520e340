import { InvalidArgumentError, type Command } from 'commander';
import { TshegError } from '../../errors';
import { DEFAULT_SEPARATOR, FORMAT_NAMES, formatterFor, markupRuleOf, type FormatName } from '../../features/formats';
import type { FormatContext } from '../../features/formats/format';
import { languageByCode } from '../../languages';
import type { Language } from '../../languages/language';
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

/** Says it once for each language. */
function noteLeftOut(): FormatContext['onLeftOut'] {
  const noted = new Set<Language>();
  return (language, kept) => {
    if (noted.has(language)) return;
    noted.add(language);
    report(
      `The corpus is ${kept.name}, so it leaves out the ${language.name} text. For that, add --only ${language.code}.`,
    );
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
  const context = { separator: options.separator, segmenter, wordList, only, onLeftOut: noteLeftOut() };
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
