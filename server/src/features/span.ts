import { KIND_BITS, SENTENCE_START, startsWord, tokenStart, type Segmentation } from '../text/marks';
import { countWhile } from '../text/sorted';

export interface Span {
  start: number;
  end: number;
}

export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** Of spans that are in order and disjoint, those that overlap a range. */
export function spansIn<Own extends Span>(spans: Own[], { start, end }: Span): Own[] {
  return spans.slice(
    countWhile(spans, (span) => span.end <= start),
    countWhile(spans, (span) => span.start < end),
  );
}

/** A range as a text of its own: a token that it cuts starts at its first unit, and so does a sentence. */
export function sliceSegmentation(
  { text, marks, probabilities }: Segmentation,
  from: number,
  to: number,
): Segmentation {
  const sliced = marks.slice(from, to);
  if (sliced.length > 0) {
    sliced[0] |= marks[tokenStart(marks, from)] & KIND_BITS;
    const firstWord = sliced.findIndex(startsWord);
    if (firstWord >= 0) sliced[firstWord] |= SENTENCE_START;
  }
  return { text: text.slice(from, to), marks: sliced, probabilities: probabilities?.slice(from, to) };
}
