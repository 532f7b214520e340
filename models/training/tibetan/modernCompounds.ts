// The teachers know classical words, and cut a modern compound of two of them, such as སྤྱི་ཚོགས or གསར་འགོད.
import { isBoundary } from '../../../server/src/features/evaluation/words';
import { IN_DICTIONARY, pairKey } from '../../../server/src/languages/tagging/ngrams';
import type { Scan } from '../../../server/src/text/scanner';
import { BREAK } from '../../../server/src/text/syllables';
import type { Folded } from '../tagging/folds';
import { countRows, isFused, type RowTest } from './rows';

const LEAST_COUNT = 20;
/** How many times as often as by chance the two syllables must meet. */
const LEAST_BOND = { listed: 8, unlisted: 128 };

const syllableOf = ({ syllables }: Scan, row: number): number => syllables.keys[row];
const pairOf = (scan: Scan, row: number): number => pairKey(syllableOf(scan, row - 1), syllableOf(scan, row));
const isSyllable: RowTest = (scan, row) => scan.syllables.starts[row] !== BREAK && !isFused(scan, row);

/** Whether a row goes so often with the one before that the two are one word. The corpus must never cut them. */
export function compoundTest({ raw, labelled, knowledge }: Folded): RowTest {
  const singles = countRows(raw, syllableOf, isSyllable);
  const pairs = countRows(raw, pairOf, (scan, row) => isSyllable(scan, row - 1) && isSyllable(scan, row));
  const cut = countRows(labelled, pairOf, isBoundary);
  const total = [...singles.values()].reduce((sum, count) => sum + count, 0);
  return (scan, row) => {
    const pair = pairOf(scan, row);
    const count = pairs.get(pair) ?? 0;
    if (count < LEAST_COUNT || cut.has(pair)) return false;
    const [first, second] = [row - 1, row].map((at) => singles.get(syllableOf(scan, at)) ?? 0);
    const least = knowledge.ngrams.get(pair) & IN_DICTIONARY ? LEAST_BOND.listed : LEAST_BOND.unlisted;
    return count * total >= least * first * second;
  };
}
