// Counts what a model should know of its language: the vocabulary, and the hashed records of ngrams.ts.
import { isBoundary, wordsOf } from '../../../server/src/features/evaluation/words';
import { BOND, CONTINUES, EDGES, IN_CORPUS, IN_DICTIONARY } from '../../../server/src/languages/tagging/ngrams';
import { LONGEST_WORD, PAIR, pairKey, sequenceKey } from '../../../server/src/languages/tagging/ngrams';
import { spellingOfRow, type Scan } from '../../../server/src/text/scanner';
import { BREAK, EMPTY_KEY, extendKey } from '../../../server/src/text/syllables';

export interface Sources {
  /** All the running text, with that of the labelled corpora. */
  raw: Scan[];
  labelled: Scan[];
  /** Each run is a headword. */
  dictionary: Scan;
}

/** How often something was seen, how often a word surely started with it, and how often one surely ended. */
interface Tally {
  count: number;
  starts: number;
  ends: number;
}

const LEAST_PAIR_COUNT = 2;
const LEAST_NUMBERED_PAIR_COUNT = 3;

const bucket = (value: number, limits: number[]): number => limits.filter((limit) => value >= limit).length;

function tally(tallies: Map<number, Tally>, key: number, starts: boolean, ends: boolean): void {
  let entry = tallies.get(key);
  if (!entry) tallies.set(key, (entry = { count: 0, starts: 0, ends: 0 }));
  entry.count++;
  entry.starts += Number(starts);
  entry.ends += Number(ends);
}

function eachSyllable(scans: Scan[], visit: (scan: Scan, row: number) => void): void {
  for (const scan of scans) {
    for (let row = 1; row < scan.syllables.length; row++) if (scan.syllables.starts[row] !== BREAK) visit(scan, row);
  }
}

/** Each marked word, as its syllables' keys. */
function eachWord(scans: Scan[], visit: (keys: Int32Array) => void): void {
  for (const scan of scans) for (const { from, to } of wordsOf(scan)) visit(scan.syllables.keys.subarray(from, to));
}

/** The syllables seen at least `leastCount` times, commonest first. */
export function vocabularyOf(scans: Scan[], leastCount: number): string[] {
  const seen = new Map<number, { spelling: string; count: number }>();
  eachSyllable(scans, (scan, row) => {
    const { keys } = scan.syllables;
    const entry = seen.get(keys[row]);
    if (entry) entry.count++;
    else seen.set(keys[row], { spelling: spellingOfRow(scan, row), count: 1 });
  });
  const frequent = [...seen.values()].filter(({ count }) => count >= leastCount);
  return frequent.sort((a, b) => b.count - a.count).map(({ spelling }) => spelling);
}

function tallyLabels(labelled: Scan[]): { syllables: Map<number, Tally>; pairs: Map<number, Tally> } {
  const syllables = new Map<number, Tally>();
  const pairs = new Map<number, Tally>();
  eachSyllable(labelled, (scan, row) => {
    const { starts, keys } = scan.syllables;
    const isCut = isBoundary(scan, row);
    tally(syllables, keys[row], isCut, isBoundary(scan, row + 1));
    if (starts[row - 1] !== BREAK) tally(pairs, pairKey(keys[row - 1], keys[row]), isCut, false);
  });
  return { syllables, pairs };
}

/** In raw text, a word surely ends at a space, and beside a syllable that the labels nearly always cut off. */
function tallyRaw(raw: Scan[], labels: Map<number, Tally>): Map<number, Tally> {
  const nearlyAlways = (side: 'starts' | 'ends'): Set<number> =>
    new Set([...labels].filter(([, seen]) => seen[side] >= 0.95 * (seen.count + 1)).map(([key]) => key)).add(0);
  const starters = nearlyAlways('starts');
  const enders = nearlyAlways('ends');
  const tallies = new Map<number, Tally>();
  eachSyllable(raw, ({ syllables: { starts, keys } }, row) => {
    const opens = enders.has(keys[row - 1]);
    tally(tallies, extendKey(EMPTY_KEY, keys[row]), opens, starters.has(keys[row + 1]));
    if (starts[row + 1] !== BREAK)
      tally(tallies, pairKey(keys[row], keys[row + 1]), opens, starters.has(keys[row + 2]));
  });
  return tallies;
}

function edgesOf({ count, starts, ends }: Tally): number {
  const share = (seen: number): number => bucket((seen + 0.5) / (count + 1), [0.03, 0.1, 0.2, 0.35, 0.5, 0.7, 0.85]);
  return Math.max(share(starts) * 8 + share(ends), 1);
}

function labelBond(seen: Tally | undefined): number {
  return seen ? 1 + bucket(seen.starts / seen.count, [0.2, 0.8]) : 0;
}

/** Numbers the frequent pairs, commonest first. The same numbers serve every fold. */
export function numberPairs(raw: Scan[]): Map<number, number> {
  const tallies = new Map<number, Tally>();
  eachSyllable(raw, ({ syllables: { starts, keys } }, row) => {
    if (starts[row - 1] !== BREAK) tally(tallies, pairKey(keys[row - 1], keys[row]), false, false);
  });
  const frequent = [...tallies].filter(([, { count }]) => count >= LEAST_NUMBERED_PAIR_COUNT);
  frequent.sort((a, b) => b[1].count - a[1].count);
  return new Map(frequent.slice(0, PAIR.size - 1).map(([key], index) => [key, index + 1]));
}

export function countNgrams(sources: Sources, pairNumbers: Map<number, number>): Map<number, number> {
  const records = new Map<number, number>();
  const add = (key: number, bits: number): unknown => records.set(key, (records.get(key) ?? 0) | bits);
  const addWord = (list: number) => (keys: Int32Array) => {
    if (keys.length > LONGEST_WORD) return;
    add(sequenceKey(keys), list);
    for (let length = 2; length < keys.length; length++) add(sequenceKey(keys.subarray(0, length)), CONTINUES);
  };
  eachWord([sources.dictionary], addWord(IN_DICTIONARY));
  eachWord(sources.labelled, addWord(IN_CORPUS));

  const labels = tallyLabels(sources.labelled);
  const tallies = tallyRaw(sources.raw, labels.syllables);
  const total = sources.raw.reduce((sum, { syllables }) => sum + syllables.length, 0);
  const countOf = (key: number): number => tallies.get(extendKey(EMPTY_KEY, key))?.count ?? 0;
  const done = new Set<number>();
  eachSyllable(sources.raw, ({ syllables: { starts, keys } }, row) => {
    const key = pairKey(keys[row - 1], keys[row]);
    if (starts[row - 1] === BREAK || done.has(key)) return;
    done.add(key);
    const count = tallies.get(key)?.count ?? 0;
    const together = Math.log((count * total) / (countOf(keys[row - 1]) * countOf(keys[row])));
    const rawBond = (1 + bucket(together, [0, 1, 2, 3, 4.5, 6])) * 4 + bucket(count, [4, 10, 40]);
    const bond = (count < LEAST_PAIR_COUNT ? 0 : rawBond) * 4 + labelBond(labels.pairs.get(key));
    if (bond > 0) add(key, bond << BOND.shift);
    if (count >= LEAST_NUMBERED_PAIR_COUNT) add(key, (pairNumbers.get(key) ?? 0) << PAIR.shift);
  });
  for (const [key, seen] of tallies) if (seen.count >= LEAST_PAIR_COUNT) add(key, edgesOf(seen) << EDGES.shift);
  return records;
}
