import { KeyTable } from '../../text/keyTable';
import { EMPTY_KEY, extendKey } from '../../text/syllables';

// What is known of a syllable or a sequence of them, packed into one integer and found by the sequence's hash.
export const IN_DICTIONARY = 1;
export const IN_CORPUS = 2;
/** A longer word starts with this sequence. */
export const CONTINUES = 4;

export interface BitField {
  shift: number;
  size: number;
}
/** Of a pair: how strongly the two go together in raw text, and how often the labelled text joins them. */
export const BOND: BitField = { shift: 3, size: 128 };
/** Of a syllable or a pair: how often a phrase starts with it and ends with it, and how varied its neighbours are. */
export const EDGES: BitField = { shift: 10, size: 64 };
/** Of a frequent pair: its own number. */
export const PAIR: BitField = { shift: 16, size: 65536 };

export const LONGEST_WORD = 6;

export function fieldOf(record: number, { shift, size }: BitField): number {
  return (record >>> shift) & (size - 1);
}

export function pairKey(first: number, second: number): number {
  return extendKey(extendKey(EMPTY_KEY, first), second);
}

export function sequenceKey(syllableKeys: Iterable<number>): number {
  let key = EMPTY_KEY;
  for (const syllable of syllableKeys) key = extendKey(key, syllable);
  return key;
}

/** Where a listed word's grades are: for each list, one of three bits that says how far a match can be trusted. */
export function gradesKey(sequence: number): number {
  return extendKey(sequence, 0);
}

export function writeNgrams(records: Map<number, number>): Buffer {
  return Buffer.from(Int32Array.from([...records].flat()).buffer);
}

export function readNgrams({ buffer, byteOffset, length }: Uint8Array): KeyTable {
  const pairs = new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
  const table = new KeyTable(pairs.length / 2);
  for (let index = 0; index < pairs.length; index += 2) table.set(pairs[index], pairs[index + 1]);
  return table;
}
