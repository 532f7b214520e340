import { keyOf } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { editLeft, editRight, NO_SWAP, type Edit, type Swap } from './edits';
import { pairKey, TIMES, type Lexicon } from './lexicon';
import { firstVowel } from './sounds';

const MOST_CANDIDATES = 20;
/** A few more, since two edits can make the same word. */
const MOST_COMBINATIONS = 24;
const UNCHANGED = { swap: NO_SWAP, prior: 12 };

/** The sounds of a compound that an edit makes, the first `cut` of them from the left part. */
export interface Join extends Edit {
  word: string;
  cut: number;
}

/** How often a swap was seen before this right part, and before any that starts as it does, in binary digits. */
export function timesBefore({ records }: Lexicon, swap: Swap, right: string): [number, number] {
  const times = (key: number): number => fieldOf(records.get(pairKey(swap.key, key)), TIMES);
  return [times(keyOf(right)), times(right.charCodeAt(0))];
}

interface Priced {
  swap: Swap;
  prior: number;
}

const byPrior = (a: { prior: number }, b: { prior: number }): number => b.prior - a.prior;

/** The likeliest of the words that the known swaps make of two parts. */
export function joinCandidates(lexicon: Lexicon, left: string, right: string): Join[] {
  const { swaps } = lexicon;
  const place = firstVowel(left);
  const price = (swap: Swap): Priced => {
    const [exactly, roughly] = timesBefore(lexicon, swap, right);
    const prior = swap === NO_SWAP ? UNCHANGED.prior + exactly : Math.log2(swap.count) / 2 + exactly + roughly / 2;
    return { swap, prior };
  };
  const joints = swaps.joint.filter(({ part }) => part.length < left.length && left.endsWith(part)).map(price);
  const vowels = [UNCHANGED, ...swaps.vowel.filter(({ part }) => left.startsWith(part, place)).map(price)];
  const starts = swaps.start.filter(({ part }) => part.length < right.length && right.startsWith(part)).map(price);
  const ends = swaps.end.filter(({ part }) => part.length < right.length && right.endsWith(part)).map(price);
  const rights = [
    ...[UNCHANGED, ...starts].map(({ swap, prior }) => ({ start: swap, end: NO_SWAP, prior })),
    ...ends.map(({ swap, prior }) => ({ start: NO_SWAP, end: swap, prior })),
  ];
  for (const choices of [joints, vowels, rights]) choices.sort(byPrior);

  // An edit is no likelier than any that takes an earlier choice in each list, so few combinations can be among the best.
  const edits: (Edit & { prior: number })[] = [];
  joints.slice(0, MOST_COMBINATIONS).forEach(({ swap: joint, prior: jointPrior }, jointRank) => {
    vowels.forEach(({ swap: vowel, prior: vowelPrior }, vowelRank) => {
      if (vowel !== NO_SWAP && place + vowel.part.length > left.length - joint.part.length) return;
      const leftPrior = jointPrior + Math.min(vowelPrior, UNCHANGED.prior);
      for (const { start, end, prior } of rights.slice(0, MOST_COMBINATIONS / (jointRank + 1) / (vowelRank + 1))) {
        edits.push({ vowel, joint, start, end, prior: leftPrior + prior });
      }
    });
  });
  const joins = new Map<string, Join>();
  for (const edit of edits.sort(byPrior)) {
    const { vowel, joint, start, end } = edit;
    const head = editLeft(left, edit, 'compound');
    const word = head + editRight(right, edit, 'compound');
    if (!joins.has(word)) joins.set(word, { vowel, joint, start, end, word, cut: head.length });
    if (joins.size === MOST_CANDIDATES) break;
  }
  return [...joins.values()];
}
