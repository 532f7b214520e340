import { classOf, INVISIBLE, VISARGA } from './characters';
import { normalize } from './normalize';

/** The `starts` entry of a row that parts two runs. */
export const BREAK = -1;
export const EMPTY_KEY = 0x811c9dc5 | 0;

/**
 * The syllables of a text, as rows. A run is a stretch of syllables with nothing between them, and no word crosses
 * one. A break row stands before and after every run.
 */
export class Syllables {
  length = 0;
  /** Each syllable's offset in the text. */
  starts: Int32Array;
  /** A hash of each syllable's normal spelling. */
  keys: Int32Array;

  constructor(capacity: number) {
    this.starts = new Int32Array(capacity + 1);
    this.keys = new Int32Array(capacity + 1);
    this.push(BREAK, 0);
  }

  push(start: number, key: number): void {
    if (this.length === this.starts.length) {
      this.starts = doubled(this.starts);
      this.keys = doubled(this.keys);
    }
    this.starts[this.length] = start;
    this.keys[this.length++] = key;
  }

  /** There must be room for them. */
  append({ starts, keys }: Syllables, from: number, to: number): void {
    this.starts.set(starts.subarray(from, to), this.length);
    this.keys.set(keys.subarray(from, to), this.length);
    this.length += to - from;
  }

  /** The first row, from `from` on, that starts at `offset` or later. */
  rowAt(offset: number, from: number): number {
    const { starts, length } = this;
    let row = from;
    while (row < length && starts[row] < offset) row++;
    return row;
  }
}

function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(values.length * 2);
  larger.set(values);
  return larger;
}

/** Adds a letter or a syllable to a hash. Shipped models depend on these values. */
export function extendKey(key: number, value: number): number {
  const mixed = Math.imul(key ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export function keyOf(spelling: string): number {
  let key = EMPTY_KEY;
  for (let offset = 0; offset < spelling.length; offset++) key = extendKey(key, spelling.charCodeAt(offset));
  return key;
}

/** Where the letters of the syllable at `start` end: before its tsheg, or after its visarga. */
export function lettersEnd(text: string, start: number): number {
  let end = start;
  for (let offset = start; offset < text.length;) {
    const codePoint = text.codePointAt(offset) as number;
    const characterClass = classOf(codePoint);
    if (characterClass > VISARGA) break;
    offset += codePoint > 0xffff ? 2 : 1;
    if (characterClass !== INVISIBLE) end = offset;
    if (characterClass === VISARGA) break;
  }
  return end;
}

/** The normal spelling of the syllable at `start`, without its tsheg. */
export function spellingAt(text: string, start: number): string {
  return normalize(text.slice(start, lettersEnd(text, start)));
}
