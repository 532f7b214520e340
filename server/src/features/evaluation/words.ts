import { WORD } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { scriptAt, syllableAt } from '../../text/scripts';
import { BREAK } from '../../text/syllables';

export type Place = 'single' | 'beg' | 'mid' | 'end';

/** Whether a word ends before this row. */
export function isBoundary({ marks, syllables: { starts } }: Scan, row: number): boolean {
  return starts[row] === BREAK || (marks[starts[row]] & WORD) !== 0;
}

export function placeInWord(scan: Scan, row: number): Place {
  const isLast = isBoundary(scan, row + 1);
  if (isBoundary(scan, row)) return isLast ? 'single' : 'beg';
  return isLast ? 'end' : 'mid';
}

/** Each word's rows. */
export function* wordsOf(scan: Scan): Generator<{ from: number; to: number }> {
  for (let from = 1, to = 2; to < scan.syllables.length; to++) {
    if (!isBoundary(scan, to)) continue;
    if (scan.syllables.starts[from] !== BREAK) yield { from, to };
    from = to;
  }
}

/** The rows' normal spelling, with a space at each boundary. */
export function spellRows(scan: Scan, from: number, to: number): string {
  let spelling = '';
  for (let row = from; row < to; row++) {
    const start = scan.syllables.starts[row];
    if (row > from && isBoundary(scan, row)) spelling += ' ';
    spelling += syllableAt(scan.text, start) + (scriptAt(scan.text, start)?.closing ?? '');
  }
  return spelling;
}
