import { loadCompounder, nepali } from '../server/src/languages/nepali';
import { MODELS } from '../models/training/paths';
import { Segmenter } from '../server/src/features/segmenter';
import { createRuntime } from '../server/src/inference/runtime';
import type { BenchContext, BenchGroup, Table } from './group';
import { percentile, timeRuns } from './measure';
import { CLI, CORES, measureProcess, save } from './process';
import { withSession } from './session';

const MOST_WORDS = 30_000;
const SIZES = { '10 KB': 10_000, '1 MB': 1_000_000 };
const REQUESTS = 100;

function distinctWords(context: BenchContext): string[] {
  return [...new Set(context.text(8e6, nepali.code).match(/[\u0900-\u0963\u200d]+/gu))].slice(0, MOST_WORDS);
}

async function speed(context: BenchContext): Promise<Table> {
  const compounder = await new Segmenter({ modelsDirectory: MODELS, runtime: createRuntime() }).load(
    nepali,
    loadCompounder,
  );
  const words = distinctWords(context);
  const pairs = (await compounder.split(words, { force: true })).map(([{ parts }]) => parts.join('+'));
  const [wordFile, pairFile] = Object.entries({ words, pairs }).map(([name, lines]) =>
    save(context, name, lines.join('\n')),
  );
  const oneWord = save(context, 'one', words[0]);
  const jobs = { split: wordFile, 'split --force': wordFile, 'split --format json': wordFile, join: pairFile };
  const rows = Object.entries(jobs).map(([command, file]) => {
    const [start, whole] = [oneWord, file].map((input) =>
      measureProcess(context.directory, [CLI, 'compound', ...command.split(' '), '--language', nepali.code, input], 1),
    );
    return [command, 1000 * start.seconds, words.length / (whole.seconds - start.seconds), whole.peakMegabytes];
  });
  const columns = ['Command', 'One word, ms', 'Words a second, after that start', 'Peak MB'];
  return { title: `tsheg compound on ${words.length} distinct words, ${CORES}`, columns, rows };
}

async function editor(context: BenchContext): Promise<Table> {
  const rows: Table['rows'] = [];
  for (const [size, bytes] of Object.entries(SIZES)) {
    await withSession(context.directory, async (session) => {
      await session.open(context.text(bytes, nepali.code));
      const { document } = session;
      const times = { hover: [] as number[], codeAction: [] as number[] };
      for (let request = 0; request < REQUESTS; request++) {
        const range = document.range(document.model.offsetAt(session.cursor) + 7 * request);
        times.hover.push(...(await timeRuns(1, () => document.at('hover', range.start))));
        times.codeAction.push(...(await timeRuns(1, () => document.request('codeAction', { range, context: {} }))));
      }
      rows.push([
        size,
        times.hover[0],
        percentile(times.hover, 95),
        percentile(times.codeAction, 95),
        session.memory(),
      ]);
    });
  }
  const columns = ['Document', 'First hover, ms', 'Hover p95, ms', 'Code actions p95, ms', 'Server memory, MB'];
  return { title: 'Compounds in the language server', columns, rows };
}

export const groups: BenchGroup[] = [
  { name: 'compounds', run: async (context) => [await speed(context), await editor(context)] },
];
