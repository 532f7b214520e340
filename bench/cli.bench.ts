import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { DIST } from '../scripts/files';
import { FORMAT_NAMES } from '../server/src/features/formats';
import type { BenchContext, BenchGroup, Table } from './group';
import { measureProcess, ONE_CORE, type Cost } from './process';

const MB = 1e6;
const CLI = join(DIST, 'cli.js');
const CORES = ONE_CORE.length > 0 ? 'on one core' : 'not held to one core';
const COST_COLUMNS = ['Seconds', 'CPU seconds', 'Peak MB'];
const WORD_LIST_ENTRIES = 50_000;

const costCells = ({ seconds, cpuSeconds, peakMegabytes }: Cost): number[] => [seconds, cpuSeconds, peakMegabytes];

function save({ directory }: BenchContext, name: string, text: string): string {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

/** Pairs and triples of syllables from the text itself, so that the list matches all the time. */
function wordList(text: string): string {
  const entries = new Set<string>();
  for (const [entry] of text.matchAll(/(?:[\u0f40-\u0fbc]+\u0f0b){2,3}/gu)) {
    if (entries.add(entry).size === WORD_LIST_ENTRIES) break;
  }
  return [...entries].join('\n');
}

function speed(context: BenchContext): Table {
  const { directory } = context;
  const text = context.text(40 * MB);
  const file = save(context, 'text.txt', text);
  const words = save(context, 'words.txt', wordList(text));
  const outfile = join(directory, 'baseline.cjs');
  buildSync({ entryPoints: [join(__dirname, 'intlBaseline.ts')], bundle: true, platform: 'node', outfile });
  const baseline = measureProcess(directory, [outfile, file]);
  const row = (name: string, cost: Cost): (string | number)[] => [
    name,
    ...costCells(cost),
    baseline.seconds / cost.seconds,
  ];
  const segment = (...flags: string[]): Cost => measureProcess(directory, [CLI, 'segment', ...flags, file]);
  return {
    title: `40 MB of distinct lines, ${CORES}`,
    columns: ['Command', ...COST_COLUMNS, 'Speed against Intl.Segmenter'],
    rows: [
      row('The same job on Intl.Segmenter', baseline),
      row('segment', segment()),
      row('segment --format json', segment('--format', 'json')),
      row('segment --words, with 50,000 entries', segment('--words', words)),
    ],
  };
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

function commands(context: BenchContext): Table {
  const files = [10e3, 5 * MB].map((bytes) => save(context, `${bytes}.txt`, context.text(bytes)));
  const lines = [
    ...FORMAT_NAMES.map((format) => `segment --format ${format}`),
    ...['segment --provider wasm', 'count', 'count --markdown', 'count --frequencies', 'check', 'unhint'],
  ];
  const rows = lines.map((line) => [
    line,
    ...files.map((file) => 1000 * measureProcess(context.directory, [CLI, ...line.split(' '), file]).seconds),
  ]);
  return { title: `Each command from start to exit, ${CORES}`, columns: ['Command', '10 KB, ms', '5 MB, ms'], rows };
}

export const groups: BenchGroup[] = Object.entries({ speed, scale, commands }).map(([name, measure]) => ({
  name: `cli-${name}`,
  run: (context) => Promise.resolve([measure(context)]),
}));
