import { readFileSync } from 'node:fs';
import { formatsFor } from '../server/src/features/formats';
import { LANGUAGES } from '../server/src/languages';
import type { Language } from '../server/src/languages/language';
import type { BenchContext, BenchGroup, Table } from './group';
import { CLI, CORES, measureProcess, save } from './process';

const SMALL_BYTES = 1000;
const LARGE_BYTES = 2e6;
/** For the commands that weigh many candidates. */
const SEARCHED_BYTES = 30e3;

interface Case {
  command: string;
  bytes?: number;
  /** Makes the command's input from running text. */
  prepare?: (text: string, context: BenchContext) => string;
}

const outputOf =
  (command: string): Case['prepare'] =>
  (text, context) => {
    const args = [CLI, ...command.split(' '), save(context, 'source.txt', text)];
    return readFileSync(measureProcess(context.directory, args, 1).output, 'utf8');
  };

/** Lists of five lines each. */
function hypotheses(text: string): string {
  const lines = text.trimEnd().split('\n');
  return lines.map((line, index) => `${Math.floor(index / 5)}\t0\t${line}\n`).join('');
}

function casesOf(language: Language): Case[] {
  const where = (has: unknown, ...cases: Case[]): Case[] => (has ? cases : []);
  const formats = formatsFor(language);
  // Real text quotes other languages, and some commands would remark on them.
  const own = ` --language ${language.code}`;
  const isDefault = language === LANGUAGES[0];
  // What no language changes is timed in the first alone.
  const ownFormats = formats.filter((name) => isDefault || name === 'text' || !formatsFor(LANGUAGES[0]).includes(name));
  return [
    ...ownFormats.map((name) => ({ command: `segment --format ${name}${name === 'corpus' ? own : ''}` })),
    ...['count', 'count --frequencies', 'check'].map((command) => ({ command })),
    ...where(
      isDefault,
      { command: 'segment --provider wasm' },
      { command: 'count --markdown', prepare: (text) => text.replace(/^(\S+)(.*)$/gmu, '- **$1**$2 [a](b)') },
      { command: 'unhint', prepare: outputOf('segment --format hints') },
      { command: 'evaluate', prepare: outputOf(`segment --format corpus${own}`) },
    ),
    ...where(language.loadTagger, { command: `tag${own}` }, { command: `tag${own} --format conllu` }),
    ...where(
      language.loadPredictor,
      { command: 'predict', bytes: SEARCHED_BYTES },
      { command: 'score', bytes: SEARCHED_BYTES },
      { command: 'rescore', bytes: SEARCHED_BYTES, prepare: hypotheses },
    ),
    ...where(
      language.loadCompounder,
      { command: `compound split${own}` },
      {
        command: `compound join${own}`,
        bytes: SEARCHED_BYTES,
        prepare: outputOf(`compound split${own}`),
      },
    ),
  ];
}

function commands(context: BenchContext, language: Language): Table {
  const rows = casesOf(language).map(({ command, bytes = LARGE_BYTES, prepare = (text) => text }) => {
    const [small, large] = [SMALL_BYTES, bytes].map((size) => {
      const file = save(context, 'input.txt', prepare(context.text(size, language.code), context));
      return measureProcess(context.directory, [CLI, ...command.split(' '), file], 1);
    });
    return [
      command,
      1000 * small.seconds,
      small.peakMegabytes,
      bytes / 1000,
      1000 * large.seconds,
      large.peakMegabytes,
    ];
  });
  const columns = ['Command', '1 KB, ms', 'Peak MB', 'Large input, KB', 'ms', 'Peak MB'];
  return { title: `Each command in ${language.name}, one run from a cold start to its exit, ${CORES}`, columns, rows };
}

export const groups: BenchGroup[] = LANGUAGES.map((language) => ({
  name: `cli-commands-${language.code}`,
  run: (context) => Promise.resolve([commands(context, language)]),
}));
