// Columns that say how a word was tagged elsewhere, which is all that can be known of one that was seen once.
import type { Piece } from '../../../server/src/languages/language';
import { sequenceKey } from '../../../server/src/languages/tagging/ngrams';
import { FIRST_VALUE, UNKNOWN } from '../../../server/src/languages/tagging/syllableColumns';
import { scan } from '../../../server/src/text/scanner';
import type { Column, TaggedWords } from './trainWordTagger';
import type { Values } from './wordTables';

/** A story repeats its names, so a word in training knows nothing of its own passage, of this many rows. */
const PASSAGE_ROWS = 1000;
const LEAST_LISTED_COUNT = 50;

interface Use {
  passage: number;
  labels: Piece['labels'];
}

type Summary = (uses: Use[]) => string;

function ranked(tags: string[]): [tag: string, count: number][] {
  const counts = new Map<string, number>();
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export const usualTag: Summary = (uses) => {
  const [[xpos, count]] = ranked(uses.map(({ labels }) => labels.xpos));
  return `${xpos} ${Number(count > 1) + Number(count > 4)}`;
};

export const otherTag: Summary = (uses) => {
  const [[usual], [other, count] = ['', 0]] = ranked(uses.map(({ labels }) => labels.upos));
  return `${usual} ${other} ${count > uses.length / 5}`;
};

function numbering(): (name: string) => number {
  const numbers = new Map<string, number>();
  return (name) => numbers.get(name) ?? numbers.set(name, FIRST_VALUE + numbers.size).size + UNKNOWN;
}

export function knownTags(training: TaggedWords, summary: Summary): Pick<Column, 'values' | 'inTraining'> {
  const { words, rows, labels } = training;
  const passageOf = (row: number): number => Math.floor(row / PASSAGE_ROWS);
  const uses = new Map<number, (Use & { row: number })[]>();
  words.forEach((word, row) => {
    const own = word?.span && labels?.get(word.span.start);
    const use = own && own.xpos && { row, passage: passageOf(row), labels: own };
    if (use && !uses.get(rows.keys[row])?.push(use)) uses.set(rows.keys[row], [use]);
  });
  const numberOf = numbering();
  const valueOf = (some: Use[]): number => (some.length > 0 ? numberOf(summary(some)) : UNKNOWN);
  const values: Values = new Map();
  const inTraining = Int32Array.from(words, (word) => (word ? UNKNOWN : 0));
  for (const [key, all] of uses) {
    values.set(key, valueOf(all));
    all.forEach(({ row, passage }, index) => {
      const before = all[index - 1] as (typeof all)[number] | undefined;
      inTraining[row] =
        before?.passage === passage ? inTraining[before.row] : valueOf(all.filter((use) => use.passage !== passage));
    });
  }
  return { values, inTraining };
}

/** Each headword's part of speech, with the rare ones as one. */
export function listedTags(dictionary: string[][]): Values {
  const common = new Map(ranked(dictionary.map(([, tag]) => tag)).filter(([, count]) => count >= LEAST_LISTED_COUNT));
  const numberOf = numbering();
  return new Map(
    dictionary.map(([headword, tag]) => {
      const { keys, length } = scan(headword).syllables;
      return [sequenceKey(keys.subarray(1, length - 1)), numberOf(common.has(tag) ? tag : '')];
    }),
  );
}
