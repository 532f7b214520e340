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

/** What must stand in the place of the fused word in the range, for the text to be well spelled without it. */
export function remainsOf({ text, marks }: Segmentation, start: number, end: number, fusion: Fusion): string {
  if (isFused(marks[end])) return '';
  const syllableStart = (offset: number): number =>
    Math.max(
      0,
      marks.subarray(0, offset).findLastIndex((mark) => mark & SYLLABLE_START),
    );
  const host = syllableAt(text.slice(syllableStart(start), start), 0);
  const closing = text.slice(lettersEnd(text, syllableStart(end)), end);
  return fusion.unfused(host).slice(host.length) + closing;
}
