// Finds what can be split or joined in running text, and writes the readings back into it.
import type { Reading } from '../../languages/language';
import { tokenEnd } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import type { Span } from '../span';
import { textOf } from './compounds';

const LETTER = String.raw`[\p{L}\p{M}\p{N}\u200b-\u200d\u2060\u00ad]`;
const MARKED_PARTS = new RegExp(
  String.raw`(?<!${LETTER})${LETTER}*(?:(?:(?<=${LETTER}) \+ (?=${LETTER})|\+)${LETTER}*)+`,
  'gu',
);

/** A stretch of a text, and what it may be read as, best first. */
export interface Analysed extends Span {
  readings: Reading[];
}

/** The words in one language's rows. */
export function wordsIn({ marks, syllables }: Scan, from = 1, to = syllables.length): Span[] {
  const { starts } = syllables;
  const words: Span[] = [];
  for (let row = from; row < to; row++) {
    if (starts[row - 1] === BREAK) words.push({ start: starts[row], end: tokenEnd(marks, starts[row]) });
  }
  return words;
}

/** Each stretch of parts with plus signs between them. */
export function markedPartsIn(text: string): Span[] {
  return Array.from(text.matchAll(MARKED_PARTS), ({ 0: parts, index }) => ({
    start: index,
    end: index + parts.length,
  }));
}

/** The text with each stretch, in order, as its best reading has it. */
export function withBestReadings(text: string, analysed: Analysed[]): string {
  let written = '';
  let read = 0;
  for (const { start, end, readings } of analysed) {
    written += text.slice(read, start) + textOf(readings[0]);
    read = end;
  }
  return written + text.slice(read);
}
