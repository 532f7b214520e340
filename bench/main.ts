import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { build } from '../scripts/build';
import { GRAMMARS } from './grammars';
import type { BenchGroup, Table } from './group';
import { textGenerator } from './text';

/** A file's path by its language's code. */
type Corpora = Record<string, string>;

function addCorpus(value: string, corpora?: Corpora): Corpora {
  const [, code, path] = /^(\w+)=(.+)$/u.exec(value) ?? [];
  if (!(code in GRAMMARS)) throw new InvalidArgumentError('Give a language and a file, as in dz=news.txt.');
  return { ...corpora, [code]: path };
}

async function loadGroups(): Promise<BenchGroup[]> {
  const files = readdirSync(__dirname).filter((file) => file.endsWith('.bench.ts'));
  const load = (file: string): Promise<{ groups: BenchGroup[] }> => import(pathToFileURL(join(__dirname, file)).href);
  return (await Promise.all(files.map(load))).flatMap(({ groups }) => groups);
}

function cellText(cell: string | number): string {
  if (typeof cell === 'string') return cell;
  return cell.toLocaleString(
    'en',
    Math.abs(cell) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** As Markdown, ready for the docs. */
function tableText({ title, columns, rows }: Table): string {
  const cells = [columns, ...rows.map((row) => row.map(cellText))];
  const widths = columns.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`;
  const [heading, ...body] = cells.map(line);
  return [`\n### ${title}\n`, heading, line(widths.map((width) => '-'.repeat(width))), ...body].join('\n');
}

async function bench(filters: string[], { corpus = {} }: { corpus?: Corpora }, command: Command): Promise<void> {
  const all = await loadGroups();
  const groups = all.filter(({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
  if (groups.length === 0) command.error(`No group matches. The groups: ${all.map(({ name }) => name).join(', ')}.`);
  const paths = Object.entries(corpus);
  const text = textGenerator(Object.fromEntries(paths.map(([code, path]) => [code, readFileSync(path, 'utf8')])));
  await build();
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`;
  console.log(
    `${machine}. Node ${process.version}. Text: ${[...paths.map((pair) => pair.join(' from ')), 'made up'].join(', ')}.`,
  );
  for (const group of groups) {
    const directory = mkdtempSync(join(tmpdir(), 'tsheg-bench-'));
    try {
      for (const table of await group.run({ text, directory })) console.log(tableText(table));
    } finally {
      rmSync(directory, { recursive: true, force: true });
    }
  }
}

void new Command('npm run bench --')
  .argument('[filters...]', 'run only the groups whose names hold one of these')
  .option(
    '--corpus <code=file>',
    "make a language's inputs from the phrases of this text; it can be repeated",
    addCorpus,
  )
  .action(bench)
  .parseAsync();
