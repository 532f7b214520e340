import { EMPTY_KEY } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { NO_SWAP, type Edit, type Swap } from './edits';
import { AS_LEFT, AS_POSTPOSITION, AS_RIGHT, extendBy, FLAGS, IS_PART, IS_RIGHT_PART, IS_WORD } from './lexicon';
import { pairKey, TIMES, type Lexicon } from './lexicon';
import { countVowels, firstVowel, INHERENT_VOWEL } from './sounds';

const MOST_CANDIDATES = 14;
/** Candidates whose prior is this far below the best one's are not ranked. */
const PRIOR_RANGE = 9;
/** Both swaps of a right part need this many sounds left over, or any short suffix would become any other. */
const SHORTEST_CHANGED_END = 3;
const STARTS_NO_PART = /[\p{M}]/u;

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

/** Lists the splits of a word whose parts are known words, or whose edits are usual before that suffix. */
export class SplitCandidates {
  private readonly jointsByLastSound = new Map<string, Swap[]>();
  private readonly plainJoints: Swap[];
  private word = '';
  private beginnings: Beginnings[] = [];
  private found: Split[] = [];

  constructor(private readonly lexicon: Lexicon) {
    const { joint } = lexicon.swaps;
    this.plainJoints = joint.filter(({ part, compound }) => compound === '' && INHERENT_VOWEL.includes(part));
    for (const last of new Set(joint.map(({ compound }) => compound.slice(-1)))) {
      const fitting = joint.filter(({ compound }) => compound === '' || compound.at(-1) === last);
      this.jointsByLastSound.set(last, fitting);
    }
  }

  of(word: string): Split[] {
    const place = firstVowel(word);
    const vowels = this.lexicon.swaps.vowel.filter(({ compound }) => word.startsWith(compound, place));
    const ends = this.lexicon.swaps.end.filter(({ compound }) => word.endsWith(compound));
    this.word = word;
    this.beginnings = [NO_SWAP, ...vowels].map((vowel) => beginningsOf(word, place, vowel));
    this.found = [];
    for (let cut = place + 1; cut < word.length; cut++) {
      if (STARTS_NO_PART.test(word[cut])) continue;
      this.tryRight(cut, NO_SWAP, NO_SWAP, extendBy(EMPTY_KEY, word, cut));
      for (const start of this.lexicon.swaps.start) {
        const rest = cut + start.compound.length;
        if (rest >= word.length || !word.startsWith(start.compound, cut)) continue;
        this.tryRight(cut, start, NO_SWAP, extendBy(extendBy(EMPTY_KEY, start.part), word, rest));
      }
      for (const end of ends) {
        const kept = word.length - end.compound.length;
        if (kept - cut < SHORTEST_CHANGED_END) continue;
        this.tryRight(cut, NO_SWAP, end, extendBy(extendBy(EMPTY_KEY, word, cut, kept), end.part));
      }
    }
    return likeliest(this.found);
  }

  private tryRight(cut: number, start: Swap, end: Swap, rightKey: number): void {
    const { word, lexicon, jointsByLastSound } = this;
    const right = lexicon.records.get(rightKey);
    const isPlain = start === NO_SWAP && end === NO_SWAP;
    const isKnown = (right & (isPlain ? IS_WORD : end === NO_SWAP ? IS_RIGHT_PART : FLAGS | IS_PART)) !== 0;
    if (!isKnown && (!isPlain || countVowels(word, cut) === 0)) return;
    const joints = isKnown ? (jointsByLastSound.get(word[cut - 1]) ?? jointsByLastSound.get('')) : this.plainJoints;
    const asAffix = Math.max(fieldOf(right, AS_RIGHT), fieldOf(right, AS_POSTPOSITION));
    const rightPrior = (isKnown ? 3 : 0) + asAffix * 0.4 - rarity(start) - rarity(end);
    for (const joint of joints ?? []) {
      const stem = cut - joint.compound.length;
      if (stem < 1 || (joint.compound.length > 1 && !word.startsWith(joint.compound, stem))) continue;
      const paired = asAffix > 0 ? fieldOf(lexicon.records.get(pairKey(joint.key, rightKey)), TIMES) : 0;
      for (const { vowel, shortest, keys } of this.beginnings) {
        if (stem < shortest) continue;
        const leftKey = extendBy(keys[stem], joint.part);
        const left = lexicon.records.get(leftKey);
        const isUsual = vowel === NO_SWAP && (joint === NO_SWAP || (isPlain && paired > 1));
        if ((left & IS_WORD) === 0 && !isUsual) continue;
        const leftPrior = (left & (FLAGS | IS_PART) ? 4 : left & IS_WORD ? 2.5 : 0) + fieldOf(left, AS_LEFT) * 0.4;
        const prior = rightPrior + leftPrior + paired * 0.6 - rarity(joint) - rarity(vowel);
        this.found.push({ cut, vowel, joint, start, end, leftKey, left, rightKey, right, paired, prior });
      }
    }
  }
}

function beginningsOf(word: string, place: number, vowel: Swap): Beginnings {
  const shortest = vowel === NO_SWAP ? 0 : place + vowel.compound.length;
  const keys = new Array<number>(word.length).fill(0);
  keys[shortest] = vowel === NO_SWAP ? EMPTY_KEY : extendBy(extendBy(EMPTY_KEY, word, 0, place), vowel.part);
  for (let end = shortest + 1; end < word.length; end++) keys[end] = extendBy(keys[end - 1], word, end - 1, end);
  return { vowel, shortest, keys };
}

function rarity(swap: Swap): number {
  return swap === NO_SWAP ? 0 : (Math.clz32(swap.count) - 20) * 0.4;
}

/** Several edits can lead to the same two parts, and the likeliest stands for them all. */
function likeliest(splits: Split[]): Split[] {
  const lowest = splits.reduce((best, { prior }) => Math.max(best, prior), -Infinity) - PRIOR_RANGE;
  const kept: Split[] = [];
  for (const split of splits.filter(({ prior }) => prior >= lowest).sort((a, b) => b.prior - a.prior)) {
    if (kept.some(({ leftKey, rightKey }) => leftKey === split.leftKey && rightKey === split.rightKey)) continue;
    if (kept.push(split) === MOST_CANDIDATES) break;
  }
  return kept;
}
