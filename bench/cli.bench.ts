import { availableParallelism } from 'node:os';
import { LANGUAGES } from '../server/src/languages';
import type { BenchContext, BenchGroup, Table } from './group';
import { bundled, CLI, CORES, measureProcess, save, type Cost } from './process';

const MB = 1e6;
const COST_COLUMNS = ['Seconds', 'CPU seconds', 'Peak MB'];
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
  const baseline = measureIntl(context, file, 'dz');
  const row = (name: string, cost: Cost): (string | number)[] => [
    name,
    ...costCells(cost),
    baseline.seconds / cost.seconds,
  ];
  const segment = (...flags: string[]): Cost => measureProcess(context.directory, [CLI, 'segment', ...flags, file]);
  const { seconds } = measureProcess(context.directory, [CLI, 'segment', file], 3, []);
  return {
    title: `40 MB of distinct lines of Dzongkha, ${CORES}`,
    columns: ['Command', ...COST_COLUMNS, 'Speed against Intl.Segmenter'],
    rows: [
      row('The same job on Intl.Segmenter', baseline),
      row('segment', segment()),
      row('segment --format json', segment('--format', 'json')),
      row('segment --words, with 50,000 entries', segment('--words', words)),
      [`segment, free to use ${availableParallelism()} cores`, seconds, '', '', baseline.seconds / seconds],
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
