import { BLANK, classAt, TERMINATOR } from '../../text/characters';
import type { KeyTable } from '../../text/keyTable';
import { tokenEnd } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import { findMatches, MATCH_BITS, MATCHES, type Matches } from './matches';
import { BOND, EDGES, PAIR } from './ngrams';
import { UNKNOWN } from './syllableColumns';

/** What is known of the gap before each row. */
export interface Gaps extends Matches {
  /** 1 where a shad, or the like, follows the row. Empty unless it was asked for. */
  stops: Int32Array;
}

function readStops({ text, marks, syllables: { starts } }: Scan, from: number, to: number): Int32Array {
  const stops = new Int32Array(to - from);
  for (let row = from; row < to; row++) {
    if (starts[row] === BREAK || starts[row + 1] !== BREAK) continue;
    let next = tokenEnd(marks, starts[row]);
    if (classAt(text, next) === BLANK) next = tokenEnd(marks, next);
    stops[row - from] = Number(classAt(text, next) === TERMINATOR);
  }
  return stops;
}

export function readGaps(scan: Scan, from: number, to: number, ngrams: KeyTable, wanted: Set<keyof Gaps>): Gaps {
  const { starts, keys } = scan.syllables;
  const found = findMatches(starts.subarray(from, to), keys.subarray(from, to), ngrams, wanted.has('grades'));
  return { ...found, stops: readStops(scan, from, wanted.has('stops') ? to : from) };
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

export function fillContextColumn(
  source: Int32Array,
  shift: number,
  size: number,
  starts: Int32Array,
  out: Int32Array,
): void {
  for (let row = 0; row < out.length; row++) {
    // The last shift is all ones on a break row: no branch, as breaks come at random.
    out[row] = (UNKNOWN + ((source[row] >>> shift) & (size - 1))) & ~(starts[row] >> 31);
  }
}
