import { asFused } from '../../../server/src/languages/tibetan/particles';
import { PARTICLES } from '../../../server/src/languages/tibetan/spelling';
import type { Scan } from '../../../server/src/text/scanner';
import { keyOf } from '../../../server/src/text/syllables';
import type { Passage } from '../tagging/folds';

export type RowTest = (scan: Scan, row: number) => boolean;

const FUSED = new Set(PARTICLES.map((particle) => keyOf(asFused(particle))));

/** Whether the row is the end of a syllable, which may be a particle. */
export const isFused: RowTest = ({ syllables }, row) => FUSED.has(syllables.keys[row]);

/** How many of the rows that pass a test have each key. */
export function countRows(
  passages: Passage[],
  keyAt: (scan: Scan, row: number) => number,
  passes: RowTest,
): Map<number, number> {
  const totals = new Map<number, number>();
  for (const { scan } of passages) {
    for (let row = 2; row < scan.syllables.length; row++) {
      if (!passes(scan, row)) continue;
      const key = keyAt(scan, row);
      totals.set(key, (totals.get(key) ?? 0) + 1);
    }
  }
  return totals;
}
