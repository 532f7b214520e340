// What is known of a string of sounds, packed into one integer and found by the string's hash.
import { extendKey } from '../../text/syllables';
import { fieldOf, type BitField } from '../tagging/ngrams';
import { NO_SWAP, type Swap, type Swaps } from './edits';
import type { Records } from './records';
import { packed } from './sounds';

/** A dictionary word with no known analysis. */
export const SIMPLE = 1;
/** A word whose parts were among the training examples. */
export const COMPOUND = 2;
/** With नु after it, it is a word. */
export const VERB_STEM = 4;
export const FLAGS = SIMPLE | COMPOUND | VERB_STEM;

// Each count is kept as its number of binary digits, up to seven.
const count = (index: number): BitField => ({ shift: 3 + 3 * index, size: 8 });
export const IN_TEXT = count(0);
/** As a part of the dictionary's compounds. */
export const AS_LEFT = count(1);
export const AS_RIGHT = count(2);
/** As a part of the words with postpositions. */
export const AS_HOST = count(3);
export const AS_POSTPOSITION = count(4);
/** The longer words that start with it. */
export const STARTS_WORDS = count(5);
export const STARTS_TEXT_WORDS = count(6);
/** The one count of a key that stands for a pairing or a trigram, and not for a string. */
export const TIMES = count(7);

/** It stays whole unless a split is forced. */
export const WHOLE = 1 << 27;

const bitsOf = (...fields: BitField[]): number => fields.reduce((all, { shift }) => all | (7 << shift), 0);
export const IS_PART = bitsOf(AS_LEFT, AS_RIGHT, AS_HOST, AS_POSTPOSITION);
export const IS_WORD = FLAGS | IS_PART | bitsOf(IN_TEXT);

/** How often it was a right part of either kind, in binary digits. */
export function affixCount(record: number): number {
  return Math.max(fieldOf(record, AS_RIGHT), fieldOf(record, AS_POSTPOSITION));
}

export interface Lexicon {
  records: Records;
  swaps: Swaps;
}

/** The key of a string, given that of its start and the sounds that follow. */
export function extendBy(key: number, sounds: string, from = 0, to = sounds.length): number {
  let extended = key;
  for (let offset = from; offset < to; offset++) extended = extendKey(extended, sounds.charCodeAt(offset));
  return extended;
}

/** The key of two things together, such as a swap and the suffix that causes it. */
export function pairKey(first: number, second: number): number {
  return extendKey(extendKey(first, 0), second);
}

export function analysisKey(word: number, left: number, right: number): number {
  return pairKey(word, pairKey(left, right));
}

/** How often two things went together in the training words, in binary digits. */
export function timesTogether(records: Records, first: number, second: number): number {
  return fieldOf(records.get(pairKey(first, second)), TIMES);
}

/** Whether both parts often change their ends in this way, as ठुन्को+ठुन्को does to make ठुन्काठुन्की. */
export function changeTogether(records: Records, joint: Swap, end: Swap): boolean {
  return joint !== NO_SWAP && timesTogether(records, joint.key, end.key) > 2;
}

/** The key of three sounds, or of fewer at a word's edge. */
export function trigramKey(sounds: string, start: number): number {
  return pairKey(start < 0 ? 1 : 0, packed(sounds, start, start + 3));
}
