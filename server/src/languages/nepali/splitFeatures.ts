import { EMPTY_KEY } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { NO_SWAP, swapOf } from './edits';
import { AS_HOST, AS_LEFT, AS_POSTPOSITION, AS_RIGHT, extendBy, FLAGS, IN_TEXT, STARTS_TEXT_WORDS } from './lexicon';
import { affixCount, STARTS_WORDS, VERB_STEM, type Lexicon } from './lexicon';
import type { FeatureRows } from './ranker';
import { countVowels } from './sounds';
import type { Split } from './splitCandidates';

const LEFT_WHOLE = swapOf('', '.');
/** A part that was seen this often, in binary digits, has a vector of its own. */
const FREQUENT = 3;

/** Whether the second part repeats the first, as in ठसाठस, starts as it does, or rhymes with it. */
function echoOf(word: string, cut: number): number {
  let same = 0;
  while (same < 4 && same < cut && word.charCodeAt(same) === word.charCodeAt(cut + same)) same++;
  const rhymes = cut > 2 && word.length - cut > 2 && word.charCodeAt(cut - 2) === word.charCodeAt(word.length - 2);
  return same * 2 + Number(rhymes);
}

/** Adds a row for the word left whole, then one for each split. */
export function describeSplits(rows: FeatureRows, { records }: Lexicon, word: string, splits: Split[]): void {
  const { length } = word;
  const span = (from: number, to: number): number => extendBy(EMPTY_KEY, word, Math.max(from, 0), Math.min(to, length));
  const key = span(0, length);
  const own = records.get(key);
  const [ending, longEnding, opening] = [span(length - 2, length), span(length - 4, length), span(0, 3)];
  const unchanged = { vowel: NO_SWAP, joint: LEFT_WHOLE, start: NO_SWAP, end: NO_SWAP, paired: 0, prior: 0 };
  const whole: Split = { ...unchanged, cut: length, leftKey: 0, left: 0, rightKey: span(length - 3, length), right: 0 };

  for (let index = -1; index < splits.length; index++) {
    const { cut, vowel, joint, start, end, leftKey, left, rightKey, right, paired } = index < 0 ? whole : splits[index];
    const suffix = affixCount(right) >= FREQUENT ? rightKey : 0;
    const leftKind = (left & FLAGS) + 8 * Math.sign(fieldOf(left, IN_TEXT)) + 16 * Math.sign(fieldOf(left, AS_LEFT));
    const leftVowels = countVowels(word, 0, cut);
    const head = records.get(span(0, cut));
    const before = word.charCodeAt(cut - 1);
    const echo = echoOf(word, cut);
    rows.startRow();
    rows.dense(joint.key);
    rows.dense(vowel.key);
    rows.dense(start.key - 2 * end.key);
    rows.dense(suffix);
    rows.dense(fieldOf(left, AS_LEFT) >= FREQUENT ? leftKey : 0);
    rows.dense((left & FLAGS) + 8 * fieldOf(left, AS_LEFT));
    rows.dense(fieldOf(left, IN_TEXT) + 8 * Math.sign(fieldOf(left, AS_HOST)));
    rows.dense(fieldOf(left, STARTS_WORDS));
    rows.dense(fieldOf(left, STARTS_TEXT_WORDS));
    rows.dense((right & FLAGS) + 8 * Math.min(fieldOf(right, IN_TEXT), 3));
    rows.dense(fieldOf(right, AS_RIGHT) + 8 * fieldOf(right, AS_POSTPOSITION));
    rows.dense(Math.min(cut, 12));
    rows.dense(Math.min(length - cut, 10));
    rows.dense(Math.min(leftVowels, 5));
    rows.dense(before);
    rows.dense(word.charCodeAt(cut - 2) | 0);
    rows.dense(word.charCodeAt(cut) | 0);
    rows.dense(paired);
    rows.dense(echo);
    rows.dense(fieldOf(head, STARTS_WORDS));
    rows.dense((own & VERB_STEM) + Math.min(fieldOf(own, IN_TEXT), 3) + 8 * Math.min(fieldOf(own, STARTS_WORDS), 2));
    rows.linear(joint.key, rightKey);
    rows.linear(joint.key, suffix, vowel.key);
    rows.linear(joint.key, suffix, leftKind);
    rows.linear(joint.key, suffix, before);
    rows.linear(joint.key, suffix, span(cut - 2, cut));
    rows.linear(joint.key, suffix, leftVowels);
    rows.linear(joint.key, leftKind);
    rows.linear(joint.key, span(cut - 3, cut));
    rows.linear(joint.key, span(cut - 1, cut + 2));
    rows.linear(joint.key, end.key, echo);
    rows.linear(leftKey, span(0, cut));
    rows.linear(rightKey, span(cut, length));
    rows.linear(length - cut, ending, joint.key);
    rows.linear(length - cut, longEnding);
    rows.linear(index < 0 ? 0 : cut, opening);
  }
}
