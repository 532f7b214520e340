import { KIND_BITS, SENTENCE_START, startsWord, type Segmentation } from '../text/marks';

export interface Span {
  start: number;
  end: number;
}

/** A range as a text of its own: a token that it cuts starts at its first unit, and so does a sentence. */
export function sliceSegmentation(
  { text, marks, probabilities }: Segmentation,
  from: number,
  to: number,
): Segmentation {
  const sliced = marks.slice(from, to);
  if (sliced.length > 0) {
    let start = from;
    while (start > 0 && (marks[start] & KIND_BITS) === 0) start--;
    sliced[0] |= marks[start] & KIND_BITS;
    const firstWord = sliced.findIndex(startsWord);
    if (firstWord >= 0) sliced[firstWord] |= SENTENCE_START;
  }
  return { text: text.slice(from, to), marks: sliced, probabilities: probabilities?.slice(from, to) };
}
