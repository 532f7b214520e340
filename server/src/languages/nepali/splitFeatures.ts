import { EMPTY_KEY } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { NO_SWAP, swapOf } from './edits';
import { affixCount, AS_HOST, AS_LEFT, AS_POSTPOSITION, AS_RIGHT, extendBy, FLAGS, IN_TEXT } from './lexicon';
import { STARTS_TEXT_WORDS, STARTS_WORDS, VERB_STEM, type Lexicon } from './lexicon';
import type { FeatureRows } from './ranker';
import { countVowels, packed } from './sounds';
import type { Split } from './splitCandidates';

const LEFT_WHOLE = swapOf('', '.');
/** A part that was seen this often, in binary digits, has a vector of its own. */
const FREQUENT = 3;
/** The echo of two parts that are the same word. */
const REPEATED = 10;

/** Whether the second part repeats the first, as in ठसाठस, starts as it does, or rhymes with it. */
function echoOf(word: string, cut: number): number {
  let same = 0;
  while (same < 4 && same < cut && cut + same < word.length && word.charCodeAt(same) === word.charCodeAt(cut + same))
    same++;
  const rhymes = cut > 2 && word.length - cut > 2 && word.charCodeAt(cut - 2) === word.charCodeAt(word.length - 2);
  return same * 2 + Number(rhymes);
}

function describe(rows: FeatureRows, { records }: Lexicon, word: string, record: number, split: Split): void {
  const { cut, vowel, joint, start, end, leftKey, left, rightKey, right, paired } = split;
  const { length } = word;
  const suffix = affixCount(right) >= FREQUENT ? rightKey : 0;
  const leftKind = (left & FLAGS) + 8 * Math.sign(fieldOf(left, IN_TEXT)) + 16 * Math.sign(fieldOf(left, AS_LEFT));
  const leftVowels = countVowels(word, 0, cut);
  const headKey = extendBy(EMPTY_KEY, word, 0, cut);
  const before = packed(word, cut - 1, cut);
  const echo = leftKey === rightKey && cut < length ? REPEATED : echoOf(word, cut);
  const rightSwap = start.key ^ (end.key >> 1);
  const wordKind =
    (record & VERB_STEM) + Math.min(fieldOf(record, IN_TEXT), 3) + 8 * Math.min(fieldOf(record, STARTS_WORDS), 2);
  rows.startRow();
  rows.dense(joint.key);
  rows.dense(vowel.key ^ (rightSwap >> 1));
  rows.dense(suffix);
  rows.dense(fieldOf(left, AS_LEFT) >= FREQUENT ? leftKey : 0);
  rows.dense((left & FLAGS) + 8 * fieldOf(left, AS_LEFT));
  rows.dense(fieldOf(left, IN_TEXT) + 8 * Math.sign(fieldOf(left, AS_HOST)));
  rows.dense(fieldOf(left, STARTS_WORDS));
  rows.dense(fieldOf(left, STARTS_TEXT_WORDS));
  rows.dense((right & FLAGS) + 8 * Math.min(fieldOf(right, IN_TEXT), 3));
  rows.dense(fieldOf(right, AS_RIGHT) + 8 * fieldOf(right, AS_POSTPOSITION));
  rows.dense(Math.min(cut, 10) + 16 * Math.min(leftVowels, 4));
  rows.dense(Math.min(length - cut, 10));
  rows.dense(before);
  rows.dense(packed(word, cut - 2, cut - 1));
  rows.dense(packed(word, cut, cut + 1));
  rows.dense(paired + 8 * echo);
  rows.dense(fieldOf(records.get(headKey), STARTS_WORDS));
  rows.dense(wordKind);
  rows.linear(joint.key, rightKey);
  rows.linear(joint.key, suffix, vowel.key);
  rows.linear(joint.key, suffix, leftKind);
  rows.linear(joint.key, suffix, wordKind);
  rows.linear(joint.key, suffix, before);
  rows.linear(joint.key, suffix, packed(word, cut - 2, cut));
  rows.linear(joint.key, suffix, leftVowels);
  rows.linear(joint.key, leftKind);
  rows.linear(joint.key, packed(word, cut - 3, cut));
  rows.linear(joint.key, packed(word, cut - 1, cut + 2));
  rows.linear(joint.key, rightSwap, echo);
  rows.linear(leftKey, headKey);
  rows.linear(rightKey, length - cut, rightSwap);
  rows.linear(length - cut, packed(word, length - 2, length), joint.key);
  rows.linear(length - cut, packed(word, length - 4, length));
  rows.linear(vowel.key, leftKind);
  rows.linear(leftKind, right & FLAGS, Math.min(length - cut, 6));
  rows.linear(cut % length, packed(word, 0, 3));
}

/** Adds a row for the word left whole, then one for each split. */
export function describeSplits(rows: FeatureRows, lexicon: Lexicon, word: string, splits: Split[]): void {
  const { length } = word;
  const record = lexicon.records.get(extendBy(EMPTY_KEY, word));
  describe(rows, lexicon, word, record, {
    cut: length,
    vowel: NO_SWAP,
    joint: LEFT_WHOLE,
    start: NO_SWAP,
    end: NO_SWAP,
    leftKey: 0,
    left: 0,
    rightKey: packed(word, length - 3, length),
    right: 0,
    paired: 0,
    prior: 0,
  });
  for (const split of splits) describe(rows, lexicon, word, record, split);
}
