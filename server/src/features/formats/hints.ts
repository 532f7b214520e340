import { isFused, KIND_BITS, startsWord, SYLLABLE_START, type Segmentation } from '../../text/marks';
import { scriptAt } from '../../text/scripts';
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

/** The hint that goes before the unit at `offset`. `previous` is the mark of the last token that started before it. */
function hintAt({ text, marks }: Segmentation, offset: number, previous: number): string | undefined {
  const mark = marks[offset];
  if (mark & KIND_BITS) return startsWord(previous) && startsWord(mark) && !isFused(mark) ? MAY_BREAK : undefined;
  if (mark & SYLLABLE_START) return NO_BREAK;
  return startsWord(previous) && scriptAt(text, offset)?.takesHintAt?.(text, offset) ? NO_BREAK : undefined;
}

/** Lets a line wrap between words, and stops it from wrapping inside one. Earlier hints there are replaced. */
export function addHints(segmentation: Segmentation): string {
  const { text, marks } = segmentation;
  let hinted = '';
  let copied = 0;
  for (let offset = 0, previous = 0; offset < marks.length; offset++) {
    const hint = hintAt(segmentation, offset, previous);
    if (marks[offset] & KIND_BITS) previous = marks[offset];
    if (!hint || !touchesUnspaced(text, offset, offset)) continue;
    let end = offset;
    while (text[end - 1] === MAY_BREAK || text[end - 1] === NO_BREAK) end--;
    hinted += text.slice(copied, end) + hint;
    copied = offset;
  }
  return hinted + text.slice(copied);
}
