import { classAt, isLetter, isSign, TSHEG } from '../text/characters';
import { KIND_BITS, PUNCTUATION, SENTENCE_START, SPACE, startsWord, WORD, type Segmentation } from '../text/marks';
import { scan, withRows, type Scan } from '../text/scanner';
import { BREAK, Syllables } from '../text/syllables';
import type { Markup } from './referenceLabels';
import type { Segmented } from './segmenter';
import { spansIn, type Span } from './span';

const NOT_LINE_END = /[^\r\n]/g;
const INVISIBLE = '\u2060';

/** A way to read Markdown. `offset` is where the text starts in the document that the spans belong to. */
export type MarkupRule = (segmentation: Segmentation, markup: Markup[], offset?: number) => Segmentation;

function ownSpans({ text }: Segmentation, markup: Markup[], offset: number): Markup[] {
  return spansIn(markup, { start: offset, end: offset + text.length }).map(({ start, end, isProse }) => ({
    isProse,
    start: Math.max(start - offset, 0),
    end: Math.min(end - offset, text.length),
  }));
}

/** The text as typed, with its markup as punctuation, so that nothing is written into a link's target or into code. */
export const withInertMarkup: MarkupRule = (segmentation, markup, offset = 0) => {
  const marks = segmentation.marks.slice();
  for (const { start, end } of ownSpans(segmentation, markup, offset)) {
    for (let at = start; at < end; at++) marks[at] = marks[at] & KIND_BITS ? PUNCTUATION : 0;
  }
  return { text: segmentation.text, marks };
};

/** As in `**word**་`. A row of tshegs or a stray sign does not count, since its fix would be aimed at the markup. */
function partsTshegFromWord(text: string, { start, end }: Span): boolean {
  if (start === 0 || classAt(text, end) !== TSHEG) return false;
  const [before, after] = [classAt(text, start - 1), classAt(text, end + 1)];
  return (isLetter(before) || isSign(before)) && (isLetter(after) || after > TSHEG);
}

/** The same text and offsets with its markup made invisible, so that nothing counts or checks it. */
export const proseOf: MarkupRule = (segmentation, markup, offset = 0) => {
  const { text: typed, marks: typedMarks } = segmentation;
  const spans = ownSpans(segmentation, markup, offset).filter(({ isProse }) => !isProse);
  if (spans.length === 0) return segmentation;

  const marks = typedMarks.slice();
  let text = '';
  for (const span of spans) {
    const { start, end } = span;
    const hidden = typed.slice(start, end).replace(NOT_LINE_END, INVISIBLE);
    // The tsheg changes places with the markup's first unit, and so stays with its word.
    const tsheg = partsTshegFromWord(typed, span) ? typed[end] : '';
    text += typed.slice(text.length, start) + (tsheg ? tsheg + hidden.slice(1) + INVISIBLE : hidden);
    marks.fill(0, start, end)[start + tsheg.length] = SPACE;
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
};

/** The runs that still start with a word in these marks. */
function runsWithWords(own: Scan, marks: Uint8Array): Scan {
  const { starts, length } = own.syllables;
  const kept = new Syllables(length);
  for (let from = 1, to; from < length; from = to) {
    to = starts.indexOf(BREAK, from) + 1;
    if ((marks[starts[from]] & KIND_BITS) === WORD) kept.append(own.syllables, from, to);
  }
  return withRows(own, kept, own.scripts);
}

/** A passage as a rule reads it. What is in its markup reaches no further model. */
export function readBy(rule: MarkupRule, passage: Segmented, markup: Markup[], offset: number): Segmented {
  const { text, marks } = rule(passage, markup, offset);
  const rows = Array.from(passage.rows, ([language, own]) => [language, runsWithWords(own, marks)] as const);
  return { ...passage, text, marks, rows: new Map(rows.filter(([, { syllables }]) => syllables.length > 1)) };
}
