import { classAt, INVISIBLE, TSHEG } from '../../text/characters';
import { KIND_BITS, startsWord, SYLLABLE_START, type Segmentation } from '../../text/marks';
import type { Span } from '../span';

const MAY_BREAK = '\u200b';
const NO_BREAK = '\u2060';
// Other scripts use these characters too, and theirs are left alone.
const HINTS = /(?<=\p{Script=Tibetan})[\u200b\u2060]+|(?<![\u200b\u2060])[\u200b\u2060]+(?=\p{Script=Tibetan})/gu;

export function hintSpans(text: string): Span[] {
  return Array.from(text.matchAll(HINTS), ({ index, 0: hint }) => ({ start: index, end: index + hint.length }));
}

export function removeHints(text: string): string {
  return text.replace(HINTS, '');
}

function followsTsheg(text: string, offset: number): boolean {
  let before = offset - 1;
  while (before > 0 && classAt(text, before) === INVISIBLE) before--;
  return classAt(text, before) === TSHEG;
}

/** Lets a line wrap between words, and stops it from wrapping after a tsheg inside one. Earlier hints are replaced. */
export function addHints({ text, marks }: Segmentation): string {
  let hinted = '';
  let copied = 0;
  let afterWord = false;
  for (let offset = 0; offset < marks.length; offset++) {
    const mark = marks[offset];
    if (mark === 0) continue;
    let hint = '';
    if (mark & KIND_BITS) {
      if (afterWord && startsWord(mark)) hint = MAY_BREAK;
      afterWord = startsWord(mark);
    } else if (mark & SYLLABLE_START && followsTsheg(text, offset)) {
      hint = NO_BREAK;
    }
    if (!hint) continue;
    let end = offset;
    while (text[end - 1] === MAY_BREAK || text[end - 1] === NO_BREAK) end--;
    hinted += text.slice(copied, end) + hint;
    copied = offset;
  }
  return hinted + text.slice(copied);
}
