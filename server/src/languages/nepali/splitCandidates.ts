import { EMPTY_KEY } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { NO_SWAP, type Edit, type Swap } from './edits';
import { affixCount, AS_HOST, AS_LEFT, AS_POSTPOSITION, extendBy, FLAGS, IS_PART, IS_WORD } from './lexicon';
import { IN_TEXT, timesTogether, type Lexicon } from './lexicon';
import { countVowels, firstVowel, INHERENT_VOWEL, isSign, isVowel } from './sounds';

const MOST_CANDIDATES = 12;
const KNOWN_LEFT = 4;
const KNOWN_RIGHT = 3;
/** What each binary digit of a joint's count before a right part adds to the prior. */
const PAIRING = 0.9;
/** A rarer swap is almost never the best reading. */
const LEAST_COUNT = 5;
/** How often a right part was seen, in binary digits, to count as a suffix. */
const LEAST_SUFFIX = 3;
/** How often the text has a word that writers know, in binary digits. */
const FAMILIAR = 3;
/** Only a joint that is this common is tried along with a second swap. */
const COMMON_COUNT = 15;
const COMMON_VOWEL_COUNT = 20;
/** A suffix whose start changes is short, and a word whose end changes is not. */
const LONGEST_CHANGED_START = 4;
const SHORTEST_CHANGED_END = 3;

/** Above that of most other splits, though the repeated part is seldom a known word. */
const REPETITION_PRIOR = 11;

/** Splits whose prior is below `least`, or more than `range` below the best one's, are not looked for. */
export interface Search {
  least: number;
  range: number;
  /** Whether to try the edits that were never seen before a right part, and those that change it. */
  unusual: boolean;
}

export const THOROUGH: Search = { least: -Infinity, range: 7, unusual: true };
/** For a word that may stay whole: a split with less to speak for it all but never wins. */
export const QUICK: Search = { least: 6, range: 4, unusual: false };

/** A way to cut a word's sounds and undo an edit. The keys and records are those of the two parts. */
export interface Split extends Edit {
  cut: number;
  leftKey: number;
  left: number;
  rightKey: number;
  right: number;
  /** How often this joint was seen before this right part, in binary digits. */
  paired: number;
  /** A rough score, which only decides what the network is shown. */
  prior: number;
}

function rarity(swap: Swap): number {
  return swap === NO_SWAP ? 0 : (Math.clz32(swap.count) - 21) * 0.5;
}

/** A word of two syllables has a postposition only after a familiar host: म+मा has one, and the name पेमा has none. */
function isTooShort(word: string, cut: number, left: number, right: number): boolean {
  if (fieldOf(right, AS_POSTPOSITION) === 0 || countVowels(word) > 2 || countVowels(word, 0, cut) > 1) return false;
  return fieldOf(left, AS_HOST) === 0 && fieldOf(left, IN_TEXT) < FAMILIAR;
}

/** Lists the splits of a word whose parts are known words, or whose edits are usual before that suffix. */
export class SplitCandidates {
  private readonly vowels: Swap[];
  private readonly starts: Swap[];
  private readonly ends: Swap[];
  /** The joints that fit after each sound, commonest first. */
  private readonly joints = new Map<number, Swap[]>();
  private readonly plainJoints: Swap[];
  private word = '';
  private place = 0;
  /** The swaps that may have made the word's first vowel, commonest first. */
  private firstVowels: Swap[] = [];
  private found: Split[] = [];
  private lowest = -Infinity;
  private search = THOROUGH;

  constructor(private readonly lexicon: Lexicon) {
    const usual = (swaps: Swap[]): Swap[] => swaps.filter(({ count }) => count >= LEAST_COUNT);
    this.vowels = [NO_SWAP, ...usual(lexicon.swaps.vowel)];
    this.starts = usual(lexicon.swaps.start);
    this.ends = usual(lexicon.swaps.end);
    this.plainJoints = this.jointsAfter(0).filter(({ part }) => INHERENT_VOWEL.includes(part));
  }

  of(word: string, search = THOROUGH): Split[] {
    const place = firstVowel(word);
    this.word = word;
    this.place = place;
    this.firstVowels = this.vowels.filter(({ compound }) => word.startsWith(compound, place));
    this.found = [];
    this.lowest = search.least;
    this.search = search;
    // The likeliest cuts are near the end, and once one is found most others need no search.
    for (let cut = word.length - 1; cut > place; cut--) {
      if (!isSign(word.charCodeAt(cut))) this.tryRight(cut, NO_SWAP, NO_SWAP, extendBy(EMPTY_KEY, word, cut));
    }
    if (!search.unusual) return this.likeliest();
    const ends = this.ends.filter(({ compound }) => word.endsWith(compound));
    for (let cut = word.length - 1; cut > place; cut--) {
      if (!isSign(word.charCodeAt(cut))) this.tryChangedRights(cut, ends);
      if (word.charCodeAt(cut) === word.charCodeAt(0)) this.tryRepetition(cut, ends);
    }
    return this.likeliest();
  }

  private jointsAfter(sound: number): Swap[] {
    const known = this.joints.get(sound);
    if (known) return known;
    const fits = ({ compound, count }: Swap): boolean =>
      count >= LEAST_COUNT && (compound === '' || compound.charCodeAt(compound.length - 1) === sound);
    const joints = [NO_SWAP, ...this.lexicon.swaps.joint.filter(fits)];
    this.joints.set(sound, joints);
    return joints;
  }

  private tryChangedRights(cut: number, ends: Swap[]): void {
    const { word } = this;
    if (word.length - cut <= LONGEST_CHANGED_START) {
      for (const start of this.starts) {
        const rest = cut + start.compound.length;
        if (rest >= word.length || !word.startsWith(start.compound, cut)) continue;
        this.tryRight(cut, start, NO_SWAP, extendBy(extendBy(EMPTY_KEY, start.part), word, rest));
      }
    }
    for (const end of ends) {
      const kept = word.length - end.compound.length;
      if (kept - cut < SHORTEST_CHANGED_END || KNOWN_LEFT + KNOWN_RIGHT - rarity(end) < this.lowest) continue;
      this.tryRight(cut, NO_SWAP, end, extendBy(extendBy(EMPTY_KEY, word, cut, kept), end.part));
    }
  }

  /** One word twice, as in ठसाठस. */
  private tryRepetition(cut: number, ends: Swap[]): void {
    const { word } = this;
    if (cut < SHORTEST_CHANGED_END || Math.abs(2 * cut - word.length) > 1) return;
    for (const end of [NO_SWAP, ...ends]) {
      const key = extendBy(extendBy(EMPTY_KEY, word, cut, word.length - end.compound.length), end.part);
      const joint = this.jointsAfter(word.charCodeAt(cut - 1)).find(
        ({ part, compound }) =>
          word.endsWith(compound, cut) && this.leftKey(cut - compound.length, NO_SWAP, part) === key,
      );
      if (!joint) continue;
      const record = this.lexicon.records.get(key);
      const parts = { leftKey: key, left: record, rightKey: key, right: record };
      this.found.push({
        cut,
        vowel: NO_SWAP,
        joint,
        start: NO_SWAP,
        end,
        ...parts,
        paired: 0,
        prior: REPETITION_PRIOR,
      });
    }
  }

  /** The key of the word's first sounds, with its first vowel restored and `ending` after them. */
  private leftKey(length: number, vowel: Swap, ending: string): number {
    const { word, place } = this;
    if (vowel === NO_SWAP) return extendBy(extendBy(EMPTY_KEY, word, 0, length), ending);
    const restored = extendBy(extendBy(EMPTY_KEY, word, 0, place), vowel.part);
    return extendBy(extendBy(restored, word, place + vowel.compound.length, length), ending);
  }

  private tryRight(cut: number, start: Swap, end: Swap, rightKey: number): void {
    const { word, search } = this;
    const { records } = this.lexicon;
    const right = records.get(rightKey);
    const asAffix = affixCount(right);
    const isPlain = start === NO_SWAP && end === NO_SWAP;
    const isKnown = start === NO_SWAP ? (right & (isPlain ? IS_WORD : FLAGS | IS_PART)) !== 0 : asAffix >= LEAST_SUFFIX;
    if (!isKnown && (!isPlain || word.length - cut < 2)) return;
    // A right part that starts with a vowel is nearly always a suffix.
    if (!search.unusual && asAffix < LEAST_SUFFIX && isVowel(word.charCodeAt(cut))) return;
    const rightPrior = (isKnown ? KNOWN_RIGHT : 0) + asAffix * 0.3 - rarity(start) - rarity(end);
    const hasJoints = search.unusual ? (right & (FLAGS | IS_PART)) !== 0 : asAffix > 0;
    for (const joint of hasJoints ? this.jointsAfter(word.charCodeAt(cut - 1)) : this.plainJoints) {
      const isCommon = joint === NO_SWAP || joint.count >= COMMON_COUNT;
      if (!isCommon && !(isPlain && asAffix > 0)) return;
      if (rightPrior + KNOWN_LEFT + asAffix * PAIRING - rarity(joint) < this.lowest) return;
      const stem = cut - joint.compound.length;
      if (stem < 1 || (joint.compound.length > 1 && !word.startsWith(joint.compound, stem))) continue;
      const paired = asAffix > 0 ? timesTogether(records, joint.key, rightKey) : 0;
      if (paired === 0 && joint !== NO_SWAP && !search.unusual) continue;
      const jointPrior = rightPrior + paired * PAIRING - rarity(joint);
      for (const vowel of this.firstVowels) {
        if (jointPrior + KNOWN_LEFT - rarity(vowel) < this.lowest) break;
        if (vowel !== NO_SWAP && !(isCommon && isPlain && this.mayPrecede(vowel, stem, rightKey))) continue;
        const leftKey = this.leftKey(stem, vowel, joint.part);
        const left = records.get(leftKey);
        // Only force makes up a stem, or थिम्पुले would be थिम्पुलो+ए.
        const isUsual = vowel === NO_SWAP && (joint === NO_SWAP || (search.unusual && isPlain && paired > 1));
        if ((left & IS_WORD) === 0 && !isUsual) continue;
        if (!search.unusual && isTooShort(word, cut, left, right)) continue;
        const leftPrior = left & (FLAGS | IS_PART) ? KNOWN_LEFT : left & IS_WORD ? KNOWN_LEFT - 1.5 : 0;
        const prior = jointPrior + leftPrior + fieldOf(left, AS_LEFT) * 0.4 - rarity(vowel);
        if (prior < this.lowest) continue;
        this.lowest = Math.max(this.lowest, prior - search.range);
        this.found.push({ cut, vowel, joint, start, end, leftKey, left, rightKey, right, paired, prior });
      }
    }
  }

  /** Whether the first vowel can have changed so, in a stem of this length before this right part. */
  private mayPrecede(vowel: Swap, stem: number, rightKey: number): boolean {
    if (stem < this.place + vowel.compound.length) return false;
    return (
      (this.search.unusual && vowel.count >= COMMON_VOWEL_COUNT) ||
      timesTogether(this.lexicon.records, vowel.key, rightKey) > 0
    );
  }

  /** Several edits can lead to the same two parts, and the likeliest stands for them all. */
  private likeliest(): Split[] {
    const kept: Split[] = [];
    for (const split of this.found.filter(({ prior }) => prior >= this.lowest).sort((a, b) => b.prior - a.prior)) {
      if (kept.some(({ leftKey, rightKey }) => leftKey === split.leftKey && rightKey === split.rightKey)) continue;
      if (kept.push(split) === MOST_CANDIDATES) break;
    }
    return kept;
  }
}
