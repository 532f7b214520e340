import { KIND_BITS, startsWord, SYLLABLE_START, WORD, type Segmentation } from '../../text/marks';
import type { Span } from '../span';
import { isUnspaced, touchesUnspaced } from './unspaced';

const MAY_BREAK = '\u200b';
const NO_BREAK = '\u2060';
const INVISIBLE_RUN = /\p{Default_Ignorable_Code_Point}+/gu;
const HINTS = /[\u200b\u2060]+/gu;

/** Other scripts use these characters too, and theirs are left alone. */
export function hintSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: run } of text.matchAll(INVISIBLE_RUN)) {
    if (!isUnspaced(text, index - 1) && !isUnspaced(text, index + run.length)) continue;
    for (let hint; (hint = HINTS.exec(run));) spans.push({ start: index + hint.index, end: index + HINTS.lastIndex });
  }
  return spans;
}

export function removeHints(text: string): string {
  const spans = hintSpans(text);
  const kept = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end, start));
  return kept.join('') + text.slice(spans.at(-1)?.end);
}

/** Lets a line wrap between words, and stops it from wrapping inside one. Earlier hints there are replaced. */
export function addHints({ text, marks }: Segmentation): string {
  let hinted = '';
  let copied = 0;
  let afterWord = false;
  for (let offset = 0; offset < marks.length; offset++) {
    const mark = marks[offset];
    if (mark === 0) continue;
    const kind = mark & KIND_BITS;
    const isFused = kind === WORD && !(mark & SYLLABLE_START);
    const hint =
      kind === 0 ? mark & SYLLABLE_START && NO_BREAK : afterWord && startsWord(mark) && !isFused && MAY_BREAK;
    if (kind !== 0) afterWord = startsWord(mark);
    if (!hint || !touchesUnspaced(text, offset, offset)) continue;
    let end = offset;
    while (text[end - 1] === MAY_BREAK || text[end - 1] === NO_BREAK) end--;
    hinted += text.slice(copied, end) + hint;
    copied = offset;
  }
  return hinted + text.slice(copied);
}
