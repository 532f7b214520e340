import type { Edit } from './spans';
import { cutsCharacter } from './wordStops';

const BLOCK = 4096;

/** How many units two texts share at one end, up to a limit. Whole blocks are compared first, for speed. */
function sharedLength(limit: number, same: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const size of [BLOCK, 1]) {
    while (length + size <= limit && same(length, length + size)) length += size;
  }
  return length;
}

// The editor widens an edit that cuts a character, which would garble the text.
function oneEdit(before: string, after: string, offset: number): Edit[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let head = sharedLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (cutsCharacter(before, head) || cutsCharacter(after, head)) head--;
  const fromEnd = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  let tail = sharedLength(shorter - head, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));
  if (cutsCharacter(before, before.length - tail) || cutsCharacter(after, after.length - tail)) tail--;
  return [{ start: offset + head, end: offset + before.length - tail, text: after.slice(head, after.length - tail) }];
}

/** Edits that turn one text into the other. They leave the lines between several cursors alone where they can. */
export function difference(before: string, after: string): Edit[] {
  return oneEdit(before, after, 0).flatMap((edit) => {
    const oldLines = before.slice(edit.start, edit.end).split(/(?<=\n)/);
    const newLines = edit.text.split(/(?<=\n)/);
    if (oldLines.length !== newLines.length) return [edit];
    let offset = edit.start;
    return oldLines.flatMap((line, index) => oneEdit(line, newLines[index], (offset += line.length) - line.length));
  });
}
