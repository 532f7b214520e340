import { BLANK, classAt, TERMINATOR } from '../../text/characters';
import type { KeyTable } from '../../text/keyTable';
import { tokenEnd } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK, extendKey, type Syllables } from '../../text/syllables';
import { BOND, CONTINUES, EDGES, fieldOf, gradesKey, IN_CORPUS, IN_DICTIONARY, PAIR, pairKey } from './ngrams';
import { LONGEST_WORD } from './ngrams';
import { UNKNOWN } from './syllableColumns';

// A gap's matches are 9 bits for each word list: a word of two, three or more syllables starts, ends or lies across it.
const STARTS = 1;
const ENDS = 8;
const CROSSES = 64;
export const MATCH_BITS = 9;
const MATCHES = 1 << MATCH_BITS;

/** What the n-gram table says about the gap before each row. */
export interface Gaps {
  pairs: Int32Array;
  matches: Int32Array;
  /** As `matches`, by the words' grades in place of their lengths. Empty unless it was asked for. */
  grades: Int32Array;
  /** 1 where a shad, or the like, follows the row. Empty unless it was asked for. */
  stops: Int32Array;
}

function markMatch(matches: Int32Array, first: number, last: number, bits: number): void {
  matches[first] |= bits * STARTS;
  matches[last + 1] |= bits * ENDS;
  for (let row = first + 1; row <= last; row++) matches[row] |= bits * CROSSES;
}

function readPairs({ starts, keys }: Syllables, from: number, to: number, ngrams: KeyTable): Int32Array {
  const pairs = new Int32Array(to - from);
  for (let row = from + 1; row < to; row++) pairs[row - from] = pairKey(keys[row - 1], keys[row]);
  ngrams.getAll(pairs);
  pairs[0] = 0;
  for (let row = from + 1; row < to; row++) pairs[row - from] &= ~((starts[row - 1] | starts[row]) >> 31);
  return pairs;
}

function readStops({ text, marks, syllables: { starts } }: Scan, from: number, to: number): Int32Array {
  const stops = new Int32Array(to - from);
  for (let row = from; row < to; row++) {
    if (starts[row + 1] !== BREAK || starts[row] === BREAK) continue;
    let next = tokenEnd(marks, starts[row]);
    if (classAt(text, next) === BLANK) next = tokenEnd(marks, next);
    stops[row - from] = Number(classAt(text, next) === TERMINATOR);
  }
  return stops;
}

export function readGaps(scan: Scan, from: number, to: number, ngrams: KeyTable, wanted: Set<keyof Gaps>): Gaps {
  const { starts, keys } = scan.syllables;
  const graded = wanted.has('grades');
  const pairs = readPairs(scan.syllables, from, to, ngrams);
  const matches = new Int32Array(to - from + 1);
  const grades = new Int32Array(graded ? to - from + 1 : 0);
  for (let first = from; first < to - 1; first++) {
    let record = pairs[first + 1 - from];
    if (!(record & (IN_DICTIONARY | IN_CORPUS | CONTINUES))) continue;
    let key = pairKey(keys[first], keys[first + 1]);
    for (let last = first + 1; ;) {
      if (record & (IN_DICTIONARY | IN_CORPUS)) {
        const lists = (record & IN_DICTIONARY) | ((record & IN_CORPUS) * (MATCHES / IN_CORPUS));
        markMatch(matches, first - from, last - from, lists << Math.min(last - first - 1, 2));
        if (graded) markMatch(grades, first - from, last - from, ngrams.get(gradesKey(key)));
      }
      if (!(record & CONTINUES) || ++last === Math.min(to, first + LONGEST_WORD) || starts[last] === BREAK) break;
      record = ngrams.get((key = extendKey(key, keys[last])));
    }
  }
  return { pairs, matches, grades, stops: readStops(scan, from, wanted.has('stops') ? to : from) };
}

/** A column that is a field of one of the arrays. */
export interface ContextColumn {
  source: keyof Gaps;
  shift: number;
  size: number;
}

/** The features of the gap before a syllable, from the syllables around it. */
export const CONTEXT_COLUMNS: Record<string, ContextColumn> = {
  pair: { source: 'pairs', ...PAIR },
  bond: { source: 'pairs', ...BOND },
  pairEdges: { source: 'pairs', ...EDGES },
  dictionary: { source: 'matches', shift: 0, size: MATCHES },
  corpusWords: { source: 'matches', shift: MATCH_BITS, size: MATCHES },
  dictionaryGrades: { source: 'grades', shift: 0, size: MATCHES },
  corpusGrades: { source: 'grades', shift: MATCH_BITS, size: MATCHES },
  stop: { source: 'stops', shift: 0, size: 2 },
};

export function fillContextColumn(column: ContextColumn, gaps: Gaps, starts: Int32Array, out: Int32Array): void {
  const source = gaps[column.source];
  for (let row = 0; row < out.length; row++) {
    // The shift is all ones on a break row: no branch, as breaks come at random.
    out[row] = (UNKNOWN + fieldOf(source[row], column)) & ~(starts[row] >> 31);
  }
}
