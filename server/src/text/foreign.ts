import { FOREIGN, KIND_BITS, SYLLABLE_START } from './marks';
import { BREAK } from './syllables';

/** A run that no language claims is one foreign word, as it would be if its script were not supported. */
export function markForeign(marks: Uint8Array, starts: Int32Array, from: number, to: number): void {
  for (let row = from; row < to; row++) {
    const start = starts[row];
    if (start === BREAK) continue;
    marks[start] &= ~SYLLABLE_START;
    if (starts[row - 1] === BREAK) marks[start] = (marks[start] & ~KIND_BITS) | FOREIGN;
  }
}
