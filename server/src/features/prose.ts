import { SENTENCE_START, SPACE, startsWord, type Segmentation } from '../text/marks';
import { scan } from '../text/scanner';
import { countWhile } from '../text/sorted';
import type { Span } from './span';

const NOT_LINE_END = /[^\r\n]/g;
const INVISIBLE = '\u2060';

/**
 * The same text and offsets with its markup made invisible, so that nothing counts or checks it. `offset` is where
 * the text starts in the document that the spans belong to.
 */
export function proseOf(segmentation: Segmentation, markup: Span[], offset = 0): Segmentation {
  const { text: typed, marks: typedMarks } = segmentation;
  const first = countWhile(markup, ({ end }) => end <= offset);
  if (first === markup.length || markup[first].start >= offset + typed.length) return segmentation;

  const marks = typedMarks.slice();
  let text = '';
  for (let index = first; index < markup.length && markup[index].start < offset + typed.length; index++) {
    const start = Math.max(markup[index].start - offset, 0);
    const end = markup[index].end - offset;
    text += typed.slice(text.length, start) + typed.slice(start, end).replace(NOT_LINE_END, INVISIBLE);
    marks.fill(0, start, end)[start] = SPACE;
  }
  text += typed.slice(text.length);

  // Markup can hold a full stop or a sentence's first word, so the sentences are found again without it.
  const rescanned = scan(text).marks;
  const firstWord = typedMarks.findIndex(startsWord);
  const continuesSentence = firstWord >= 0 && !(typedMarks[firstWord] & SENTENCE_START);
  const sentencesFrom = continuesSentence ? firstWord + 1 : 0;
  for (let at = 0, opens = false; at < marks.length; at++) {
    opens ||= at >= sentencesFrom && (rescanned[at] & SENTENCE_START) !== 0;
    if (!startsWord(marks[at])) continue;
    marks[at] = opens ? marks[at] | SENTENCE_START : marks[at] & ~SENTENCE_START;
    opens = false;
  }
  return { text, marks };
}
