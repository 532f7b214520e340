// Words that start inside a syllable, as Tibetan particles do.
import type { Fusion } from '../../languages/language';
import { classAt, isLetter } from '../../text/characters';
import { isFused, KIND_BITS, SYLLABLE_START, type Segmentation } from '../../text/marks';
import { syllableAt } from '../../text/scripts';
import { lettersEnd } from '../../text/syllables';

/** No real syllable has as many letters, and a bit for each fits an integer. */
const MOST_LETTERS = 30;

/** Where a word could start inside the syllable at `start`: each letter but the first, however the signs are typed. */
export function innerLetters(text: string, start: number): number[] {
  const letters: number[] = [];
  for (let offset = start + 1, end = lettersEnd(text, start); offset < end && letters.length < MOST_LETTERS; offset++) {
    if (isLetter(classAt(text, offset))) letters.push(offset);
  }
  return letters;
}

/** Where the first word that is fused into the syllable at `start` begins. */
export function firstFused(marks: Uint8Array, start: number): number | undefined {
  let offset = start + 1;
  while (offset < marks.length && !(marks[offset] & (KIND_BITS | SYLLABLE_START))) offset++;
  return isFused(marks[offset]) ? offset : undefined;
}

function syllableBefore(marks: Uint8Array, offset: number): number {
  return Math.max(
    0,
    marks.subarray(0, offset).findLastIndex((mark) => mark & SYLLABLE_START),
  );
}

/** The letters that the word fused in at `cut` has taken the place of. */
export function lostToParticle({ text, marks }: Segmentation, cut: number, fusion: Fusion): string {
  const host = syllableAt(text.slice(syllableBefore(marks, cut), cut), 0);
  return fusion.unfused(host).slice(host.length);
}

/** What must stand in the place of the fused word in the range, for the text to be well spelled without it. */
export function remainsOf(segmentation: Segmentation, start: number, end: number, fusion: Fusion): string {
  const { text, marks } = segmentation;
  if (isFused(marks[end])) return '';
  return lostToParticle(segmentation, start, fusion) + text.slice(lettersEnd(text, syllableBefore(marks, end)), end);
}
