import { countRange, sumCounts, type Counts } from '../features/counts';
import { frequenciesCsv, Statistics } from '../features/statistics';
import { Job, startEngine, type InputOptions, type ModelOptions } from './job';
import { table } from './output';

interface CountOptions extends InputOptions, ModelOptions {
  format: 'text' | 'json';
  frequencies?: boolean;
}

type FileCounts = { file: string } & Counts;

const COLUMNS = ['words', 'syllables', 'sentences', 'characters'] as const;

function countsTable(files: FileCounts[]): string {
  const rows = files.length > 1 ? [...files, { file: 'total', ...sumCounts(files) }] : files;
  const cells = rows.map((row) => [...COLUMNS.map((column) => row[column]), row.file]);
  return table([[...COLUMNS, ''], ...cells], COLUMNS.length);
}

function countsJson(files: FileCounts[]): string {
  return JSON.stringify({ ...sumCounts(files), files: files.length > 1 ? files : undefined }) + '\n';
}

export async function count(paths: string[], options: CountOptions): Promise<void> {
  const job = new Job(paths, options);
  const { segment } = await startEngine(options);
  const statistics = new Statistics();
  const files: FileCounts[] = [];
  for (const input of job.inputs) {
    let counts = sumCounts([]);
    for await (const piece of job.prose(input, segment)) {
      if (options.frequencies) statistics.add(piece);
      else counts = sumCounts([counts, countRange(piece)]);
    }
    files.push({ file: input.name, ...counts });
  }
  if (options.frequencies) await job.write(frequenciesCsv(statistics.report().frequencies));
  else await job.write(options.format === 'json' ? countsJson(files) : countsTable(files));
}
