// Finds the listed words in a stretch of rows. All sequences of one length are looked up together, since the table
// outgrows the processor's cache, and lookups made one by one would each wait for memory.
import type { KeyTable } from '../../text/keyTable';
import { BREAK, extendKey } from '../../text/syllables';
import { CONTINUES, gradesKey, IN_CORPUS, IN_DICTIONARY, LONGEST_WORD, pairKey } from './ngrams';

// A gap's matches are 9 bits for each word list: a word of two, three or more syllables starts, ends or lies across it.
const STARTS = 1;
const ENDS = 8;
const CROSSES = 64;
export const MATCH_BITS = 9;
export const MATCHES = 1 << MATCH_BITS;

/** What the n-gram table says about the gap before each row. */
export interface Matches {
  pairs: Int32Array;
  matches: Int32Array;
  /** As `matches`, by the words' grades in place of their lengths. Zero unless it was asked for. */
  grades: Int32Array;
}

/** Sequences of one length, each with its last row and its hash. */
class Sequences {
  count = 0;
  readonly lasts: Int32Array;
  readonly hashes: Int32Array;

  constructor(capacity: number) {
    this.lasts = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
  }

  add(last: number, hash: number): void {
    this.lasts[this.count] = last;
    this.hashes[this.count++] = hash;
  }

  recordsIn(ngrams: KeyTable): Int32Array {
    const records = this.hashes.slice(0, this.count);
    ngrams.getAll(records);
    return records;
  }
}

/** One ends at every row. Where it holds a break its hash is zero, with no branch, as breaks come at random. */
function listPairs({ lasts, hashes }: Sequences, starts: Int32Array, keys: Int32Array): void {
  for (let row = 1; row < keys.length; row++) {
    lasts[row] = row;
    hashes[row] = pairKey(keys[row - 1], keys[row]) & ~((starts[row - 1] | starts[row]) >> 31);
  }
}

function markMatch(matches: Int32Array, last: number, length: number, bits: number): void {
  matches[last + 1 - length] |= bits * STARTS;
  matches[last + 1] |= bits * ENDS;
  for (let row = last + 2 - length; row <= last; row++) matches[row] |= bits * CROSSES;
}

/** Marks the sequences that are words, and lists where their grades are. */
function markWords(matches: Int32Array, found: Sequences, records: Int32Array, length: number, words: Sequences): void {
  const { lasts, hashes } = found;
  const shift = Math.min(length - 2, 2);
  for (let index = 0; index < records.length; index++) {
    const lists = (records[index] & IN_DICTIONARY) | ((records[index] & IN_CORPUS) * (MATCHES / IN_CORPUS));
    if (lists === 0) continue;
    markMatch(matches, lasts[index], length, lists << shift);
    words.add(lasts[index], gradesKey(hashes[index]));
  }
}

function markGrades(grades: Int32Array, { lasts }: Sequences, records: Int32Array, length: number): void {
  for (let index = 0; index < records.length; index++) markMatch(grades, lasts[index], length, records[index]);
}

/** Keeps the sequences that a longer word starts with, each with its next syllable. */
function lengthen(sequences: Sequences, records: Int32Array, starts: Int32Array, keys: Int32Array): void {
  const { lasts, hashes } = sequences;
  sequences.count = 0;
  for (let index = 0; index < records.length; index++) {
    const next = lasts[index] + 1;
    if (records[index] & CONTINUES && next < starts.length && starts[next] !== BREAK) {
      sequences.add(next, extendKey(hashes[index], keys[next]));
    }
  }
}

export function findMatches(starts: Int32Array, keys: Int32Array, ngrams: KeyTable, isGraded: boolean): Matches {
  const matches = new Int32Array(keys.length + 1);
  const grades = new Int32Array(keys.length + 1);
  const sequences = new Sequences(keys.length);
  const words = new Sequences(keys.length);
  listPairs(sequences, starts, keys);
  sequences.count = keys.length;
  const pairs = sequences.recordsIn(ngrams);
  for (let length = 2, records = pairs; length <= LONGEST_WORD; length++, records = sequences.recordsIn(ngrams)) {
    words.count = 0;
    markWords(matches, sequences, records, length, words);
    if (isGraded) markGrades(grades, words, words.recordsIn(ngrams), length);
    lengthen(sequences, records, starts, keys);
  }
  return { pairs, matches, grades };
}
