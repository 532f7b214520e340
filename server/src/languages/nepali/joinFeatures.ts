import { EMPTY_KEY, keyOf } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import type { Join } from './joinCandidates';
import { AS_POSTPOSITION, AS_RIGHT, FLAGS, IN_TEXT, STARTS_TEXT_WORDS, STARTS_WORDS, TIMES } from './lexicon';
import { affixCount, extendBy, timesTogether, trigramKey, VERB_STEM, type Lexicon } from './lexicon';
import type { FeatureRows } from './ranker';
import { countVowels, firstVowel, isVowel, packed } from './sounds';

/** Which of the sounds around the joint are vowels. */
function shapeAt(word: string, cut: number): number {
  let shape = 0;
  for (let at = Math.max(cut - 3, 0); at < cut + 2 && at < word.length; at++)
    shape = shape * 3 + 1 + Number(isVowel(word.charCodeAt(at)));
  return shape;
}

/**
 * Adds a row for each join. None says whether the result is a simple word: no training compound is one, so the
 * network would learn to avoid the dictionary's words.
 */
export function describeJoins(rows: FeatureRows, { records }: Lexicon, [left, right]: string[], joins: Join[]): void {
  const [leftKey, rightKey] = [keyOf(left), keyOf(right)];
  const [leftRecord, rightRecord] = [records.get(leftKey), records.get(rightKey)];
  const suffix = affixCount(rightRecord) >= 3 ? rightKey : 0;
  const place = firstVowel(left);
  const vowels = Math.min(countVowels(left), 4);
  const [last, lastTwo, lastThree] = [1, 2, 3].map((count) => packed(left, left.length - count, left.length));
  const first = right.charCodeAt(0);
  const echo = Number(left[0] === right[0]) + Number(left === right);
  const family = (word: string, length: number): number =>
    fieldOf(records.get(extendBy(EMPTY_KEY, word, 0, Math.min(length, word.length))), STARTS_WORDS);
  const trigram = (word: string, from: number): number => fieldOf(records.get(trigramKey(word, from)), TIMES);

  for (const { word, cut, vowel, joint, start, end } of joins) {
    const own = records.get(keyOf(word));
    const rightSwap = start.key ^ (end.key >> 1);
    const shape = shapeAt(word, cut);
    rows.startRow();
    rows.dense(joint.key);
    rows.dense(vowel.key);
    rows.dense(rightSwap);
    rows.dense(suffix);
    rows.dense(last);
    rows.dense(packed(left, left.length - 2, left.length - 1));
    rows.dense(packed(left, place, place + 1));
    rows.dense(first);
    rows.dense(vowels + 8 * Math.min(left.length - place, 6));
    rows.dense(Math.min(right.length, 7) + 8 * echo);
    rows.dense(leftRecord & FLAGS);
    rows.dense(fieldOf(rightRecord, AS_RIGHT) + 8 * Math.sign(fieldOf(rightRecord, AS_POSTPOSITION)));
    rows.dense(timesTogether(records, joint.key, rightKey));
    rows.dense(timesTogether(records, joint.key, first));
    rows.dense((own & VERB_STEM) + 8 * Math.min(fieldOf(own, STARTS_WORDS), 3));
    rows.dense(Math.min(fieldOf(own, IN_TEXT), 2) + 8 * Math.min(fieldOf(own, STARTS_TEXT_WORDS), 2));
    rows.dense(family(word, word.length - 1));
    rows.dense(family(word, cut));
    rows.dense(family(word, cut + 1));
    rows.dense(family(word, cut + 2));
    rows.dense(trigram(word, cut - 3));
    rows.dense(trigram(word, cut - 2));
    rows.dense(trigram(word, cut - 1));
    rows.dense(trigram(word, word.length - 2));
    rows.dense(shape);
    rows.linear(joint.key, rightSwap, rightKey);
    rows.linear(joint.key, last, first);
    rows.linear(joint.key, last, suffix);
    rows.linear(joint.key, lastTwo, suffix);
    rows.linear(joint.key, lastThree, first);
    rows.linear(joint.key, vowels, suffix);
    rows.linear(joint.key, vowel.key, leftKey);
    rows.linear(joint.key, vowel.key, rightSwap);
    rows.linear(joint.key, rightSwap, echo);
    rows.linear(vowel.key, rightKey);
    rows.linear(vowel.key, suffix, vowels);
    rows.linear(vowel.key, leftKey);
    rows.linear(vowel.key, packed(left, place, place + 3));
    rows.linear(rightSwap, rightKey);
    rows.linear(packed(word, cut - 2, cut + 2));
    rows.linear(shape, suffix);
    rows.linear(shape);
    rows.linear(vowel.key, shape, Number(isVowel(first)));
    rows.linear(rightSwap, shapeAt(word, word.length));
  }
}
