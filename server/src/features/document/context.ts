import { classAt, LINE_BREAK } from '../../text/characters';
import { startsWord, SYLLABLE_START } from '../../text/marks';
import { scan } from '../../text/scanner';
import type { Span } from '../span';
import type { BlockText } from './blockText';

const FIRST_MARGIN = 256;
// The unit at each end of a margin may be a part of one.
const CUT_UNITS = 2;

/** Walks from one end of `margin`, to the first line break or to the start of the unit that makes `units`. */
function findEdge(margin: string, units: number, step: 1 | -1): number | undefined {
  const { marks } = scan(margin);
  let seen = 0;
  for (let offset = step > 0 ? 0 : margin.length - 1; offset >= 0 && offset < margin.length; offset += step) {
    if (classAt(margin, offset) === LINE_BREAK) return offset;
    if ((marks[offset] & SYLLABLE_START || startsWord(marks[offset])) && ++seen === units) return offset;
  }
  return undefined;
}

function contextStart(text: BlockText, offset: number, units: number): number {
  for (let margin = FIRST_MARGIN; ; margin *= 4) {
    const start = Math.max(0, offset - margin);
    const edge = findEdge(text.slice(start, offset), units, -1);
    if (edge !== undefined || start === 0) return start + (edge ?? 0);
  }
}

function contextEnd(text: BlockText, offset: number, units: number): number {
  for (let margin = FIRST_MARGIN; ; margin *= 4) {
    const edge = findEdge(text.slice(offset, offset + margin), units, 1);
    if (edge !== undefined) return offset + edge + 1;
    if (offset + margin >= text.length) return text.length;
  }
}

/** All the text that a span's marks depend on, which is also all whose marks depend on the span. */
export function contextOf(text: BlockText, { start, end }: Span, reach: number): Span {
  return { start: contextStart(text, start, reach + CUT_UNITS), end: contextEnd(text, end, reach + CUT_UNITS) };
}
