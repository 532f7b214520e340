import { keyOf } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { timesBefore, type Join } from './joinCandidates';
import { AS_POSTPOSITION, AS_RIGHT, FLAGS, IN_TEXT, STARTS_TEXT_WORDS, STARTS_WORDS, TIMES } from './lexicon';
import { affixCount, trigramKey, VERB_STEM, type Lexicon } from './lexicon';
import type { FeatureRows } from './ranker';
import { countVowels, firstVowel } from './sounds';

/**
 * Adds a row for each join. None says whether the result is a simple word: no training compound is one, so the
 * network would learn to avoid the dictionary's words.
 */
export function describeJoins(rows: FeatureRows, lexicon: Lexicon, [left, right]: string[], joins: Join[]): void {
  const recordOf = (sounds: string): number => lexicon.records.get(keyOf(sounds));
  const [leftRecord, rightRecord] = [recordOf(left), recordOf(right)];
  const [leftKey, rightKey] = [keyOf(left), keyOf(right)];
  const suffix = affixCount(rightRecord) >= 3 ? rightKey : 0;
  const place = firstVowel(left);
  const vowels = Math.min(countVowels(left), 4);
  const [last, lastTwo, lastThree] = [1, 2, 3].map((count) => keyOf(left.slice(-count)));
  const first = right.charCodeAt(0);
  const echo = Number(left[0] === right[0]) + Number(left === right);

  for (const { word, cut, vowel, joint, start, end } of joins) {
    const own = recordOf(word);
    const family = (length: number): number => fieldOf(recordOf(word.slice(0, length)), STARTS_WORDS);
    const trigram = (from: number): number => fieldOf(lexicon.records.get(trigramKey(`${word}.`, from)), TIMES);
    const rightSwap = start.key - 2 * end.key;
    const [exactly, roughly] = timesBefore(lexicon, joint, right);
    rows.startRow();
    rows.dense(joint.key);
    rows.dense(vowel.key);
    rows.dense(rightSwap);
    rows.dense(suffix);
    rows.dense(last);
    rows.dense(left.charCodeAt(left.length - 2) | 0);
    rows.dense(left.charCodeAt(place) | 0);
    rows.dense(first);
    rows.dense(vowels + 8 * Math.min(left.length - place, 6));
    rows.dense(Math.min(right.length, 7) + 8 * echo);
    rows.dense(leftRecord & FLAGS);
    rows.dense(fieldOf(rightRecord, AS_RIGHT) + 8 * Math.sign(fieldOf(rightRecord, AS_POSTPOSITION)));
    rows.dense(exactly);
    rows.dense(roughly);
    rows.dense((own & VERB_STEM) + 8 * Math.min(fieldOf(own, STARTS_WORDS), 3));
    rows.dense(Math.min(fieldOf(own, IN_TEXT), 2) + 8 * Math.min(fieldOf(own, STARTS_TEXT_WORDS), 2));
    rows.dense(family(word.length - 1));
    rows.dense(family(cut));
    rows.dense(family(cut + 1));
    rows.dense(family(cut + 2));
    rows.dense(trigram(cut - 2));
    rows.dense(trigram(cut - 1));
    rows.dense(trigram(word.length - 2));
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
    rows.linear(vowel.key, keyOf(left.slice(place, place + 3)));
    rows.linear(rightSwap, rightKey);
    rows.linear(keyOf(word.slice(Math.max(cut - 2, 0), cut + 2)));
  }
}
