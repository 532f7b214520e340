// Finds what can be split or joined in running text, and writes the readings back into it.
import type { Reading } from '../../languages/language';
import { FOREIGN, KIND_BITS, tokenEnd, type Segmentation } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import type { Script } from '../../text/script';
import { BREAK } from '../../text/syllables';
import type { Span } from '../span';
import { textOf } from './compounds';
import { nameLength } from './names';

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

/** The numbers and names with an ending in this script, as BBCले is. They are foreign words, and have no rows. */
export function inflectedNamesIn({ text, marks }: Segmentation, script: Script, from = 0, to = text.length): Span[] {
  const names: Span[] = [];
  for (let start = from; start < to; start++) {
    if ((marks[start] & KIND_BITS) !== FOREIGN) continue;
    const end = tokenEnd(marks, start);
    if (nameLength(text.slice(start, end), script) > 0) names.push({ start, end });
  }
  return names;
}

/** Merges two lists that are each in order. */
export function inOrder<Item extends Span>(first: Item[], second: Item[]): Item[] {
  const all = first.concat(second);
  return first.length === 0 || second.length === 0 ? all : all.sort((a, b) => a.start - b.start);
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
