import { keyOf } from '../../text/syllables';
import { editLeft, editRight, NO_SWAP, type Edit, type Swap } from './edits';
import { affixCount, changeTogether, timesTogether, type Lexicon } from './lexicon';
import { firstVowel, isVowel } from './sounds';

export const MOST_JOINS = 12;
/** A few more, since two edits can make the same word. */
const MOST_EDITS = 15;
/** Edits that cost more are not tried. */
const HIGHEST_COST = 18;
/** A suffix that was seen this often, in binary digits, takes only common swaps that it was never seen with. */
const WELL_KNOWN = 5;
const COMMON_COUNT = 50;
/** A rarer swap is mostly one word's history, and is tried only before a right part that it was seen with. */
const LEAST_COUNT = 6;

/** The sounds of a compound that an edit makes, the first `cut` of them from the left part. */
export interface Join extends Edit {
  word: string;
  cut: number;
}

/** A cost is a rough score, which only decides what the network is shown. */
interface Priced {
  swap: Swap;
  cost: number;
}

const UNCHANGED: Priced = { swap: NO_SWAP, cost: 0 };

/** Finds the swaps that fit the end of a part. */
class Endings {
  private readonly byLastSound = new Map<number, Swap[]>();

  constructor(private readonly swaps: Swap[]) {}

  of(sounds: string): Swap[] {
    const last = sounds.charCodeAt(sounds.length - 1);
    let swaps = this.byLastSound.get(last);
    if (!swaps) {
      // A swap that only adds a vowel needs a consonant before it.
      const fits = ({ part, compound }: Swap): boolean =>
        part === '' ? !(isVowel(last) && isVowel(compound.charCodeAt(0))) : part.charCodeAt(part.length - 1) === last;
      this.byLastSound.set(last, (swaps = this.swaps.filter((swap) => swap !== NO_SWAP && fits(swap))));
    }
    return swaps.filter(({ part }) => part.length < sounds.length && (part.length < 2 || sounds.endsWith(part)));
  }
}

/** Lists the likeliest of the words that the known swaps make of two parts. */
export class JoinCandidates {
  private readonly joints: Endings;
  private readonly ends: Endings;
  /** Cheapest first. */
  private edits: (Edit & { cost: number })[] = [];

  constructor(private readonly lexicon: Lexicon) {
    this.joints = new Endings(lexicon.swaps.joint);
    this.ends = new Endings(lexicon.swaps.end);
  }

  of(left: string, right: string): Join[] {
    this.listEdits(left, right);
    const joins: Join[] = [];
    for (const edit of this.edits) {
      const { vowel, joint, start, end } = edit;
      const head = editLeft(left, edit, 'compound');
      const word = head + editRight(right, edit, 'compound');
      if (joins.some((it) => it.word === word)) continue;
      if (joins.push({ vowel, joint, start, end, word, cut: head.length }) === MOST_JOINS) break;
    }
    return joins;
  }

  private listEdits(left: string, right: string): void {
    const { records, swaps } = this.lexicon;
    const place = firstVowel(left);
    const fitsStart = ({ part }: Swap): boolean => part.length < right.length && right.startsWith(part);
    const vowels = this.priced(
      swaps.vowel.filter(({ part }) => left.startsWith(part, place)),
      right,
    );
    const starts = this.priced(swaps.start.filter(fitsStart), right);
    const ends = this.priced(this.ends.of(right), right);
    this.edits = [];
    for (const { swap: joint, cost } of [UNCHANGED, ...this.priced(this.joints.of(left), right)]) {
      this.add(NO_SWAP, joint, NO_SWAP, NO_SWAP, cost);
      for (const vowel of vowels) {
        const isApart = place + vowel.swap.part.length <= left.length - joint.part.length;
        if (isApart) this.add(vowel.swap, joint, NO_SWAP, NO_SWAP, cost + vowel.cost);
      }
      for (const start of starts) this.add(NO_SWAP, joint, start.swap, NO_SWAP, cost + start.cost);
      for (const end of ends) {
        const share = changeTogether(records, joint, end.swap) ? 1 / 3 : 1;
        this.add(NO_SWAP, joint, NO_SWAP, end.swap, (cost + end.cost) * share);
      }
    }
  }

  /** A swap is cheap where it is common, above all before this right part or one that starts as it does. */
  private priced(swaps: Swap[], right: string): Priced[] {
    const { records } = this.lexicon;
    const rightKey = keyOf(right);
    const isWellKnown = affixCount(records.get(rightKey)) >= WELL_KNOWN;
    const choices: Priced[] = [];
    for (const swap of swaps) {
      const exactly = timesTogether(records, swap.key, rightKey);
      if (exactly === 0 && swap.count < (isWellKnown ? COMMON_COUNT : LEAST_COUNT)) continue;
      const roughly = timesTogether(records, swap.key, right.charCodeAt(0));
      choices.push({ swap, cost: Math.max(11 - 0.8 * Math.log2(swap.count) - exactly - roughly / 2, 0.5) });
    }
    return choices;
  }

  private add(vowel: Swap, joint: Swap, start: Swap, end: Swap, cost: number): void {
    const { edits } = this;
    const isFull = edits.length === MOST_EDITS;
    if (cost > HIGHEST_COST || (isFull && cost >= edits[MOST_EDITS - 1].cost)) return;
    let index = isFull ? MOST_EDITS - 1 : edits.length;
    for (; index > 0 && edits[index - 1].cost > cost; index--) edits[index] = edits[index - 1];
    edits[index] = { vowel, joint, start, end, cost };
  }
}
