import { availableParallelism } from 'node:os';
import { LANGUAGES } from '../server/src/languages';
import type { BenchContext, BenchGroup, Table } from './group';
import { bundled, CLI, CORES, measureProcess, save, type Cost } from './process';

const MB = 1e6;
const COST_COLUMNS = ['Seconds', 'CPU seconds', 'Peak MB'];
const ROUNDS = 4;
const WORD_LIST_ENTRIES = 50_000;

const costCells = ({ seconds, cpuSeconds, peakMegabytes }: Cost): number[] => [seconds, cpuSeconds, peakMegabytes];

/** Pairs and triples of syllables from the text itself, so that the list matches all the time. */
function wordList(text: string): string {
  const entries = new Set<string>();
  for (const [entry] of text.matchAll(/(?:[\u0f40-\u0f6c][\u0f40-\u0f7e\u0f90-\u0fbc]*\u0f0b){2,3}/gu)) {
    if (entries.add(entry).size === WORD_LIST_ENTRIES) break;
  }
  return [...entries].join('\n');
}

function measureIntl(context: BenchContext, file: string, code: string): Cost {
  return measureProcess(context.directory, [bundled(context, 'intlBaseline'), file, code]);
}

function speed(context: BenchContext): Table {
  const text = context.text(40 * MB);
  const file = save(context, 'text.txt', text);
  const words = save(context, 'words.txt', wordList(text));
  const commands = {
    'The same job on Intl.Segmenter': [bundled(context, 'intlBaseline'), file, 'dz'],
    segment: [CLI, 'segment', file],
    'segment --format json': [CLI, 'segment', '--format', 'json', file],
    'segment --words, with 50,000 entries': [CLI, 'segment', '--words', words, file],
  };
  // They take turns, so that a slow spell of a shared machine falls on all of them.
  const rounds = Array.from({ length: ROUNDS }, () =>
    Object.values(commands).map((args) => measureProcess(context.directory, args, 1)),
  );
  const best = rounds.reduce((a, b) => a.map((cost, index) => (cost.seconds < b[index].seconds ? cost : b[index])));
  const { seconds } = measureProcess(context.directory, commands.segment, 3, []);
  return {
    title: `40 MB of distinct lines of Dzongkha, ${CORES}, best of ${ROUNDS}`,
    columns: ['Command', ...COST_COLUMNS, 'Speed against Intl.Segmenter'],
    rows: [
      ...Object.keys(commands).map((name, index) => [
        name,
        ...costCells(best[index]),
        best[0].seconds / best[index].seconds,
      ]),
      [`segment, free to use ${availableParallelism()} cores`, seconds, '', '', best[0].seconds / seconds],
    ],
  };
}

function languages(context: BenchContext): Table {
  const rows = LANGUAGES.slice(1).map(({ code, name }) => {
    const file = save(context, 'text.txt', context.text(20 * MB, code));
    const cost = measureProcess(context.directory, [CLI, 'segment', file]);
    return [name, ...costCells(cost), measureIntl(context, file, code).seconds / cost.seconds];
  });
  const columns = ['Language', ...COST_COLUMNS, 'Speed against Intl.Segmenter'];
  return { title: `segment on 20 MB of distinct lines, ${CORES}`, columns, rows };
}

function scale(context: BenchContext): Table {
  const small = context.text(5 * MB);
  const inputs = {
    '5 MB': small,
    '50 MB': context.text(50 * MB),
    '5 MB with no space, shad or line break': small.replace(/[^\u0f0b\u0f40-\u0fbc]+/gu, '\u0f0b'),
    '5 MB with no tsheg either': small.replace(/[^\u0f40-\u0fbc]/gu, '\u0f40'),
  };
  const rows = Object.entries(inputs).map(([name, text]) => [
    name,
    ...costCells(measureProcess(context.directory, [CLI, 'segment', save(context, 'text.txt', text)])),
  ]);
  return { title: `segment by size and shape, ${CORES}`, columns: ['Input', ...COST_COLUMNS], rows };
}

export const groups: BenchGroup[] = Object.entries({ speed, languages, scale }).map(([name, measure]) => ({
  name: `cli-${name}`,
  run: (context) => Promise.resolve([measure(context)]),
}));
