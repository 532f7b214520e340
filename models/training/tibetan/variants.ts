// Labelled text is scarce, and a student knows its teachers' opinion only of what it is shown.
import { spellingOfRow } from '../../../server/src/text/scanner';
import { BREAK, EMPTY_KEY, extendKey, Syllables } from '../../../server/src/text/syllables';
import type { Passage } from '../tagging/folds';

const SWAPPED_ONE_IN = 5;

/** The passage with some rows swapped for others of it that have the same neighbour on one side. */
function variantOf({ scan, knowledge }: Passage, seed: number): Passage {
  const { starts, keys, length } = scan.syllables;
  const side = seed % 2 === 0 ? 1 : -1;
  const alike = new Map<number, number[]>();
  for (let row = 1; row < length; row++) {
    if (starts[row] === BREAK) continue;
    if (!alike.get(keys[row + side])?.push(row)) alike.set(keys[row + side], [row]);
  }
  const sources = Int32Array.from({ length }, (_, row) => {
    const [chance, choice] = [seed, ~seed].map((salt) => extendKey(extendKey(EMPTY_KEY, salt), row) >>> 8);
    const rows = starts[row] !== BREAK && chance % SWAPPED_ONE_IN === 0 ? alike.get(keys[row + side]) : undefined;
    return rows?.[choice % rows.length] ?? row;
  });
  const syllables = new Syllables(length);
  for (let row = 1; row < length; row++) syllables.push(starts[row], keys[sources[row]]);
  return { scan: { ...scan, syllables, spell: (row) => spellingOfRow(scan, sources[row]) }, knowledge };
}

/** Made-up text for the teachers to judge: `count` variants of each passage. */
export function variantsOf(passages: Passage[], count: number): Passage[] {
  return Array.from({ length: count }, (_, seed) => passages.map((passage) => variantOf(passage, seed))).flat();
}
