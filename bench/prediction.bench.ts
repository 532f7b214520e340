import { languageOf } from '../models/training/language-model/measureShipped';
import { MODELS } from '../models/training/paths';
import { rankFixes } from '../server/src/features/prediction/rankFixes';
import { Segmenter } from '../server/src/features/segmenter';
import { findSlips } from '../server/src/features/slips';
import { createRuntime } from '../server/src/inference/runtime';
import type { BenchContext, BenchGroup, Table } from './group';
import { percentile, timeRuns } from './measure';
import { withSession } from './session';

const CODES = ['dz', 'bo'];
const SIZES = { '10 KB': 10_000, '1 MB': 1_000_000 };
const KEYS = 150;
const SLIP = 'ཁོ་ ཤེས་རིག་ལྷན་ཁབག་ནང་';

const rounded = (value: number): number => Number(value.toFixed(1));

/** Types text that the document does not have, and asks for completions after each key. */
async function typing(context: BenchContext): Promise<Table> {
  const rows: Table['rows'] = [];
  for (const language of CODES) {
    const typed = context.text(2 * SIZES['1 MB'], language).slice(-KEYS);
    for (const [size, bytes] of Object.entries(SIZES)) {
      await withSession(context.directory, async (session) => {
        await session.open(context.text(bytes, language));
        // The middle of the text may be inside a stack, where nothing is offered.
        session.cursor = { ...session.cursor, character: 0 };
        const times: number[] = [];
        for (const key of typed.replaceAll('\n', ' ')) {
          await session.type(key);
          times.push(...(await timeRuns(1, () => session.document.at('completion', session.cursor))));
        }
        const [first, ...later] = times;
        const figures = [first, percentile(later, 50), percentile(later, 95), session.memory()];
        rows.push([language, size, ...figures.map(rounded)]);
      });
    }
  }
  const columns = ['Language', 'Document', 'First, ms', 'Median, ms', 'p95, ms', 'Server memory, MB'];
  return { title: 'A completion request after each key', columns, rows };
}

async function ranking(): Promise<Table> {
  const segmenter = new Segmenter({ modelsDirectory: MODELS, runtime: createRuntime() });
  const rows: Table['rows'] = [];
  for (const language of CODES.map(languageOf)) {
    const [slip] = await findSlips(await segmenter.segment(SLIP, { language }), segmenter);
    const times = await timeRuns(9, () => rankFixes(SLIP, slip, language, segmenter));
    rows.push([language.code, rounded(percentile(times, 50))]);
  }
  return { title: "Ranking an impossible syllable's fixes", columns: ['Language', 'Median, ms'], rows };
}

export const groups: BenchGroup[] = [
  { name: 'prediction', run: async (context) => [await typing(context), await ranking()] },
];
