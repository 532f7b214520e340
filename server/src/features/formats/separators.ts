import { classAt, LINE_BREAK } from '../../text/characters';
import { KIND_BITS, SPACE, startsWord, type Segmentation } from '../../text/marks';
import { tokenStarts } from './tokens';
import { touchesUnspaced } from './unspaced';

/** Whether the space from `start` to `end` parts two phrases, not two words of English, an indent or a line's end. */
function partsPhrases(text: string, start: number, end: number): boolean {
  if (start === 0 || [start - 1, start, end].some((offset) => classAt(text, offset) === LINE_BREAK)) return false;
  return touchesUnspaced(text, start, end);
}

function findOffsets({ text, marks }: Segmentation, separator: string): Int32Array {
  const widensSpaces = separator !== '' && separator.trim() === '';
  const offsets = tokenStarts(marks);
  let count = 0;
  let afterWord = false;
  for (let token = 0; token + 1 < offsets.length; token++) {
    const start = offsets[token];
    const isWord = startsWord(marks[start]);
    const isSpace = (marks[start] & KIND_BITS) === SPACE;
    if ((isWord && afterWord) || (widensSpaces && isSpace && partsPhrases(text, start, offsets[token + 1]))) {
      offsets[count++] = start;
    }
    afterWord = isWord;
  }
  return offsets.subarray(0, count);
}

/**
 * Where the separator goes: between two words that touch. A blank one also goes before each phrase space, which so
 * stays wider than a word boundary.
 */
export function separatorOffsets(segmentation: Segmentation, separator: string): number[] {
  return Array.from(findOffsets(segmentation, separator));
}

export function separateWords(segmentation: Segmentation, separator: string): string {
  const { text } = segmentation;
  const offsets = findOffsets(segmentation, separator);
  const units = new Uint16Array(text.length + offsets.length * separator.length);
  const bytes = Buffer.from(units.buffer);
  // The text is written at the end, and moves forward word by word into the room left for the separators.
  const room = units.length - text.length;
  bytes.write(text, room * 2, 'utf16le');
  let read = room;
  let written = 0;
  for (let index = 0; index < offsets.length; index++) {
    for (const end = room + offsets[index]; read < end;) units[written++] = units[read++];
    for (let unit = 0; unit < separator.length; unit++) units[written++] = separator.charCodeAt(unit);
  }
  return bytes.toString('utf16le');
}
