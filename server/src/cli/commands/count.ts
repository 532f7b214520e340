import { Option, type Command } from 'commander';
import { countRange, sumCounts, type Counts } from '../../features/counts';
import { proseOf } from '../../features/prose';
import { frequenciesCsv, Statistics } from '../../features/statistics';
import { Job } from '../job';
import { findsWords, formatOption, readsProse, takesFiles, usesCores, type JobOptions } from '../options';
import { table } from '../output';

interface CountOptions extends JobOptions {
  format: 'text' | 'json';
  frequencies?: boolean;
  stems?: boolean;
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

async function count(paths: string[], options: CountOptions): Promise<void> {
  const job = await Job.start(paths, options);
  const statistics = new Statistics();
  const files: FileCounts[] = [];
  for (const input of job.inputs) {
    let counts = sumCounts([]);
    for await (const passage of job.read(input, 'segment', proseOf)) {
      const pieces = options.stems ? await job.engine.segmenter.tag(passage) : undefined;
      if (options.frequencies) statistics.add(passage, 0, passage.text.length, pieces);
      else counts = sumCounts([counts, countRange(passage)]);
    }
    files.push({ file: input.name, ...counts });
  }
  if (options.frequencies) await job.write(frequenciesCsv(statistics.report().frequencies));
  else await job.write(options.format === 'json' ? countsJson(files) : countsTable(files));
}

export function define(command: Command): void {
  takesFiles(command)
    .addOption(formatOption())
    .addOption(new Option('--frequencies', 'list how often each word occurs, as CSV').conflicts('format'))
    .addOption(
      new Option('--stems', 'list the frequencies by stem').implies({ frequencies: true }).conflicts('format'),
    );
  usesCores(findsWords(readsProse(command))).action(count);
}
