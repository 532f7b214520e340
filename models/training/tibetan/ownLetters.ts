// The teachers know classical words, and take the last letter of a modern one, such as སྤྱི་འཐུས, for a particle.
import { isBoundary } from '../../../server/src/features/evaluation/words';
import { sequenceKey } from '../../../server/src/languages/tagging/ngrams';
import { asFused } from '../../../server/src/languages/tibetan/particles';
import type { Scan } from '../../../server/src/text/scanner';
import { keyOf } from '../../../server/src/text/syllables';
import type { Folded } from '../tagging/folds';
import { countRows, isFused, type RowTest } from './rows';

const LEAST_COUNT = 8;
const LEAST_SHARE = 0.9;
const LEAST_INFLECTED_SHARE = 0.03;
const AGENTIVE = keyOf(asFused('ས'));
const CASES = new Set(['གྱི', 'ཀྱི', 'གྱིས', 'ཀྱིས', 'དུ', 'སུ'].map(keyOf));

const hostOf = ({ syllables }: Scan, row: number): number => sequenceKey(syllables.keys.subarray(row - 2, row));
const wordOf = ({ syllables }: Scan, row: number): number => sequenceKey(syllables.keys.subarray(row - 2, row + 1));

/**
 * Whether a row ends a word that is hardly ever written without it, and that the corpus never cuts. Any ending but ས
 * must also be seen before a case particle, as an adverb always has its ར too.
 */
export function ownLetterTest({ raw, labelled }: Folded): RowTest {
  const hosts = countRows(raw, hostOf, () => true);
  const ended = countRows(raw, wordOf, isFused);
  const inflected = countRows(
    raw,
    wordOf,
    (scan, row) => isFused(scan, row) && CASES.has(scan.syllables.keys[row + 1]),
  );
  const cut = countRows(labelled, wordOf, (scan, row) => isFused(scan, row) && isBoundary(scan, row));
  return (scan, row) => {
    if (!isFused(scan, row)) return false;
    const word = wordOf(scan, row);
    const count = ended.get(word) ?? 0;
    if (cut.has(word) || count < Math.max(LEAST_COUNT, LEAST_SHARE * (hosts.get(hostOf(scan, row)) ?? 0))) return false;
    return scan.syllables.keys[row] === AGENTIVE || (inflected.get(word) ?? 0) >= LEAST_INFLECTED_SHARE * count;
  };
}
