import { classAt, LINE_BREAK } from '../../text/characters';
import { FOREIGN, KIND_BITS, NUMBER, SPACE, tokenEnd, WORD, type Segmentation } from '../../text/marks';
import { touchesUnspaced } from './unspaced';

/** Whether the space from `start` to `end` parts two phrases, not two words of English, an indent or a line's end. */
function partsPhrases(text: string, start: number, end: number): boolean {
  if (start === 0 || [start - 1, start, end].some((offset) => classAt(text, offset) === LINE_BREAK)) return false;
  return touchesUnspaced(text, start, end);
}

/** A bit for each kind of token that is a counted word. */
const WORD_KINDS = (1 << WORD) | (1 << NUMBER) | (1 << FOREIGN);

/** Marks the gaps between words that touch, and counts them. There is no branch for the processor to mispredict. */
function markWordGaps(gaps: Uint8Array, marks: Uint8Array): number {
  let count = 0;
  for (let offset = 0, afterWord = 0; offset < marks.length; offset++) {
    const kind = marks[offset] & KIND_BITS;
    const isWord = (WORD_KINDS >> kind) & 1;
    count += gaps[offset] = isWord & afterWord;
    afterWord = isWord | (afterWord & (1 >> kind));
  }
  return count;
}

/** One at each unit that a separator goes before. */
function findGaps({ text, marks }: Segmentation, separator: string): { gaps: Uint8Array; count: number } {
  const gaps = new Uint8Array(marks.length);
  let count = markWordGaps(gaps, marks);
  if (separator === '' || separator.trim() !== '') return { gaps, count };
  for (let offset = marks.indexOf(SPACE); offset >= 0; offset = marks.indexOf(SPACE, offset + 1)) {
    count += gaps[offset] = Number(partsPhrases(text, offset, tokenEnd(marks, offset)));
  }
  return { gaps, count };
}

/**
 * Where the separator goes: between two words that touch. A blank one also goes before each phrase space, which so
 * stays wider than a word boundary.
 */
export function separatorOffsets(segmentation: Segmentation, separator: string): number[] {
  const offsets: number[] = [];
  findGaps(segmentation, separator).gaps.forEach((gap, offset) => gap && offsets.push(offset));
  return offsets;
}

/** Moves the text forward from the end of `units`. Each unit covers a separator's start, unless a gap comes first. */
function spread(units: Uint16Array, gaps: Uint8Array, width: number, first: number): void {
  const room = units.length - gaps.length;
  for (let read = 0, written = 0; read < gaps.length; read++) {
    const unit = units[room + read];
    units[written] = first;
    written += gaps[read] * width;
    units[written++] = unit;
  }
}

export function separateWords(segmentation: Segmentation, separator: string): string {
  const { text } = segmentation;
  const { gaps, count } = findGaps(segmentation, separator);
  const width = separator.length;
  const units = new Uint16Array(count * width + text.length);
  const bytes = Buffer.from(units.buffer);
  bytes.write(text, count * width * 2, 'utf16le');
  spread(units, gaps, width, separator.charCodeAt(0));
  for (let read = 0, written = 0; width > 1 && read < gaps.length; written += gaps[read++] * width + 1) {
    for (let unit = 1; gaps[read] && unit < width; unit++) units[written + unit] = separator.charCodeAt(unit);
  }
  return bytes.toString('utf16le');
}
