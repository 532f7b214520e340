// Counts what the shipped model knows of words and edits.
import { NO_SWAP, PLACES, type StoredSwaps } from '../../../server/src/languages/nepali/edits';
import * as fields from '../../../server/src/languages/nepali/lexicon';
import type { BitField } from '../../../server/src/languages/tagging/ngrams';
import { EMPTY_KEY, extendKey, keyOf } from '../../../server/src/text/syllables';
import { tally, type Examples, type Joint } from './examples';
import { INFINITIVE } from './usage';

/** A swap that was seen once is more often an etymology or a misreading than a rule. */
const LEAST_SWAP_COUNT = 2;
/** A longer beginning of only one word is left out, which halves the table. */
const LONGEST_SINGLE_BEGINNING = 6;

/** Each key's record. */
export type Counts = Map<number, number>;

export function mark(records: Counts, key: number, bits: number): void {
  records.set(key, (records.get(key) ?? 0) | bits);
}

function store(records: Counts, { shift, size }: BitField, counts: Iterable<[number, number]>): void {
  for (const [key, count] of counts) mark(records, key, Math.min(32 - Math.clz32(count), size - 1) << shift);
}

/** How many of the words go on from each beginning. */
function beginnings(words: Iterable<string>): [number, number][] {
  const [short, long]: number[][] = [[], []];
  for (const word of words) {
    for (let length = 1, key = EMPTY_KEY; length < word.length; length++) {
      key = extendKey(key, word.charCodeAt(length - 1));
      (length <= LONGEST_SINGLE_BEGINNING ? short : long).push(key);
    }
  }
  return [...tally(short), ...[...tally(long)].filter(([, count]) => count > 1)];
}

/** What needs no labels: the text's words, with each participle as if it were one, and which sounds follow each other. */
export function countText({ textCounts, simple, participles }: Examples): Counts {
  const records: Counts = new Map();
  store(
    records,
    fields.IN_TEXT,
    Array.from(new Map([...tally(participles), ...textCounts]), ([word, count]) => [keyOf(word), count]),
  );
  store(records, fields.STARTS_TEXT_WORDS, beginnings(textCounts.keys()));
  const trigrams = simple.flatMap((word) => Array.from(word, (_, start) => fields.trigramKey(word, start)));
  store(
    records,
    fields.TIMES,
    Array.from(tally(trigrams), ([key, count]) => [key, count >> 2]),
  );
  return new Map([...records].filter(([, record]) => record !== 0));
}

export function countWords(text: Counts, joints: Joint[], simple: string[]): Counts {
  const records = new Map(text);
  const hosted = joints.filter(({ source }) => source === 'postpositions');
  const formed = joints.filter(({ source }) => source === 'dictionary' || source === 'longer');
  const headwords = new Set([...simple, ...formed.map(({ word }) => word)]);
  for (const word of simple) mark(records, keyOf(word), fields.SIMPLE);
  for (const { word } of joints) mark(records, keyOf(word), fields.COMPOUND);
  for (const word of headwords) {
    if (word.endsWith(INFINITIVE)) mark(records, keyOf(word.slice(0, -INFINITIVE.length)), fields.VERB_STEM);
  }
  store(records, fields.STARTS_WORDS, beginnings(headwords));
  const parts = (from: Joint[], index: number): Map<number, number> => tally(from.map((it) => keyOf(it.parts[index])));
  store(records, fields.AS_LEFT, parts(formed, 0));
  store(records, fields.AS_RIGHT, parts(formed, 1));
  store(records, fields.AS_HOST, parts(hosted, 0));
  store(records, fields.AS_POSTPOSITION, parts(hosted, 1));
  const pairings = joints.flatMap(({ word, parts: [left, right], edit }) => {
    if (!edit) return [];
    const swaps = PLACES.map((place) => edit[place]).filter(
      (swap, index) => swap !== NO_SWAP || PLACES[index] === 'joint',
    );
    return [
      fields.pairKey(edit.joint.key, edit.end.key),
      fields.analysisKey(keyOf(word), keyOf(left), keyOf(right)),
      ...swaps.flatMap(({ key }) => [fields.pairKey(key, keyOf(right)), fields.pairKey(key, right.charCodeAt(0))]),
    ];
  });
  store(records, fields.TIMES, tally(pairings));
  return records;
}

export function countSwaps(joints: Joint[]): StoredSwaps {
  const entries = PLACES.map((place) => {
    const swaps = joints.flatMap(({ edit }) => (edit && edit[place] !== NO_SWAP ? [edit[place]] : []));
    const counts = tally(swaps.map(({ part, compound }) => `${part} ${compound}`));
    const usual = [...counts].filter(([, count]) => count >= LEAST_SWAP_COUNT).sort((a, b) => b[1] - a[1]);
    return [place, usual.map(([swap, count]) => [...swap.split(' '), count])];
  });
  return Object.fromEntries(entries) as StoredSwaps;
}
