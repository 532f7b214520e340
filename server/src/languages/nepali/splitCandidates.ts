import { EMPTY_KEY, extendKey } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { NO_SWAP, type Edit, type Swap } from './edits';
import { affixCount, AS_LEFT, extendBy, FLAGS, IS_PART, IS_WORD, pairKey, TIMES, type Lexicon } from './lexicon';
import { firstVowel, INHERENT_VOWEL, isSign } from './sounds';

const MOST_CANDIDATES = 10;
const KNOWN_LEFT = 4;
const KNOWN_RIGHT = 3;
/** A rarer swap is almost never the best reading. */
const LEAST_COUNT = 5;
/** Only a joint that is this common is tried along with a second swap. */
const COMMON_COUNT = 15;
/** A suffix whose start changes is short, and a word whose end changes is not. */
const LONGEST_CHANGED_START = 4;
const SHORTEST_CHANGED_END = 3;

/** Splits whose prior is below `least`, or more than `range` below the best one's, are not looked for. */
export interface Search {
  least: number;
  range: number;
}

export const THOROUGH: Search = { least: -Infinity, range: 6 };
/** For a word that may stay whole: a split with less to speak for it all but never wins. */
export const QUICK: Search = { least: 6, range: 4 };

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

/** The keys of all the beginnings of a word, with its first vowel as `vowel` restores it. */
interface Beginnings {
  vowel: Swap;
  shortest: number;
  keys: number[];
}

function beginningsOf(word: string, place: number, vowel: Swap): Beginnings {
  const shortest = vowel === NO_SWAP ? 0 : place + vowel.compound.length;
  const keys = new Array<number>(word.length).fill(0);
  keys[shortest] = vowel === NO_SWAP ? EMPTY_KEY : extendBy(extendBy(EMPTY_KEY, word, 0, place), vowel.part);
  for (let end = shortest + 1; end < word.length; end++) keys[end] = extendKey(keys[end - 1], word.charCodeAt(end - 1));
  return { vowel, shortest, keys };
}

function rarity(swap: Swap): number {
  return swap === NO_SWAP ? 0 : (Math.clz32(swap.count) - 21) * 0.5;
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
  private beginnings: Beginnings[] = [];
  private found: Split[] = [];
  private lowest = -Infinity;
  private range = 0;

  constructor(private readonly lexicon: Lexicon) {
    const usual = (swaps: Swap[]): Swap[] => swaps.filter(({ count }) => count >= LEAST_COUNT);
    this.vowels = usual(lexicon.swaps.vowel);
    this.starts = usual(lexicon.swaps.start);
    this.ends = usual(lexicon.swaps.end);
    this.plainJoints = this.jointsAfter(0).filter(({ part }) => INHERENT_VOWEL.includes(part));
  }

  of(word: string, { least, range } = THOROUGH): Split[] {
    const place = firstVowel(word);
    const ends = this.ends.filter(({ compound }) => word.endsWith(compound));
    this.word = word;
    this.beginnings = [beginningsOf(word, place, NO_SWAP)];
    for (const vowel of this.vowels) {
      if (word.startsWith(vowel.compound, place)) this.beginnings.push(beginningsOf(word, place, vowel));
    }
    this.found = [];
    this.lowest = least;
    this.range = range;
    // The likeliest cuts are near the end, and once one is found most others need no search.
    for (let cut = word.length - 1; cut > place; cut--) {
      if (!isSign(word.charCodeAt(cut))) this.tryRight(cut, NO_SWAP, NO_SWAP, extendBy(EMPTY_KEY, word, cut));
    }
    for (let cut = word.length - 1; cut > place; cut--) {
      if (!isSign(word.charCodeAt(cut))) this.tryChangedRights(cut, ends);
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

  private tryRight(cut: number, start: Swap, end: Swap, rightKey: number): void {
    const { word, beginnings } = this;
    const { records } = this.lexicon;
    const right = records.get(rightKey);
    const asAffix = affixCount(right);
    const isPlain = start === NO_SWAP && end === NO_SWAP;
    const isKnown = start === NO_SWAP ? (right & (isPlain ? IS_WORD : FLAGS | IS_PART)) !== 0 : asAffix > 2;
    if (!isKnown && (!isPlain || word.length - cut < 2)) return;
    const rightPrior = (isKnown ? KNOWN_RIGHT : 0) + asAffix * 0.3 - rarity(start) - rarity(end);
    for (const joint of isKnown ? this.jointsAfter(word.charCodeAt(cut - 1)) : this.plainJoints) {
      const isCommon = joint === NO_SWAP || joint.count >= COMMON_COUNT;
      if (rightPrior + KNOWN_LEFT + asAffix * 0.6 - rarity(joint) < this.lowest || !(isCommon || isPlain)) return;
      const stem = cut - joint.compound.length;
      if (stem < 1 || (joint.compound.length > 1 && !word.startsWith(joint.compound, stem))) continue;
      const paired = asAffix > 0 ? fieldOf(records.get(pairKey(joint.key, rightKey)), TIMES) : 0;
      const jointPrior = rightPrior + paired * 0.6 - rarity(joint);
      for (const { vowel, shortest, keys } of beginnings) {
        if (jointPrior + KNOWN_LEFT - rarity(vowel) < this.lowest || (vowel !== NO_SWAP && !isCommon)) break;
        if (stem < shortest) continue;
        const leftKey = extendBy(keys[stem], joint.part);
        const left = records.get(leftKey);
        const isUsual = vowel === NO_SWAP && (joint === NO_SWAP || (isPlain && paired > 1));
        if ((left & IS_WORD) === 0 && !isUsual) continue;
        const leftPrior = left & (FLAGS | IS_PART) ? KNOWN_LEFT : left & IS_WORD ? KNOWN_LEFT - 1.5 : 0;
        const prior = jointPrior + leftPrior + fieldOf(left, AS_LEFT) * 0.4 - rarity(vowel);
        if (prior < this.lowest) continue;
        this.lowest = Math.max(this.lowest, prior - this.range);
        this.found.push({ cut, vowel, joint, start, end, leftKey, left, rightKey, right, paired, prior });
      }
    }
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
