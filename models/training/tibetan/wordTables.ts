// What a tagger knows of words apart from its weights: for each column, the value of each hashed feature.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_VALUE, UNKNOWN } from '../../../server/src/languages/tagging/syllableColumns';
import { WORD_COLUMNS, type WordColumn } from '../../../server/src/languages/tibetan/wordColumns';
import type { WordRows } from '../../../server/src/languages/tibetan/wordRows';
import { keyOf } from '../../../server/src/text/syllables';
import { trainNetwork } from '../trainNetwork';

export type Values = Map<number, number>;

const CLUSTERS = { classes: 200, dim: 64, window: 2 };
const LEAST_CLUSTERED_COUNT = 3;

/** Numbers the features whose count reaches 1, commonest first. Each text's occurrences count for its weight. */
export function numberFeatures(column: WordColumn, texts: [text: WordRows, weight: number][]): Values {
  const counts = new Map<number, number>();
  for (const [text, weight] of texts) {
    text.words.forEach((word, row) => {
      if (!word) return;
      const feature = WORD_COLUMNS[column](text, row);
      counts.set(feature, (counts.get(feature) ?? 0) + weight);
    });
  }
  const kept = [...counts].filter(([, count]) => count > 0.999).sort((a, b) => b[1] - a[1]);
  return new Map(kept.map(([feature], index) => [feature, FIRST_VALUE + index]));
}

/** One bit for each of the four stems that a syllable can be. */
export function verbTenses(verbs: string[][]): Values {
  const bits = new Map<number, number>();
  for (const stems of verbs) {
    stems.forEach((stem, tense) => bits.set(keyOf(stem), (bits.get(keyOf(stem)) ?? 0) | (1 << tense)));
  }
  return new Map([...bits].map(([key, tenses]) => [key, UNKNOWN + tenses]));
}

export async function wordClusters(texts: WordRows[]): Promise<Values> {
  const numbers = numberFeatures(
    'word',
    texts.map((text) => [text, 1 / LEAST_CLUSTERED_COUNT]),
  );
  const words = Int32Array.from(
    texts.flatMap(({ rows, words }) => words.map((word, row) => (word ? (numbers.get(rows.keys[row]) ?? UNKNOWN) : 0))),
  );
  const { directory } = await trainNetwork('bo-clusters', { words, ...CLUSTERS }, 'tibetan.clusters');
  const classes = readFileSync(join(directory, 'clusters.bin'));
  return new Map([...numbers].map(([key, number]) => [key, FIRST_VALUE + classes.readInt32LE(4 * number)]));
}
