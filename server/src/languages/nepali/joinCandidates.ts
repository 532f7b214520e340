import { keyOf } from '../../text/syllables';
import { fieldOf } from '../tagging/ngrams';
import { editLeft, editRight, NO_SWAP, type Edit, type Swap } from './edits';
import { pairKey, TIMES, type Lexicon } from './lexicon';
import { firstVowel } from './sounds';

const MOST_CANDIDATES = 20;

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

/** The likeliest of the words that the known swaps make of two parts. */
export function joinCandidates(lexicon: Lexicon, left: string, right: string): Join[] {
  const { swaps } = lexicon;
  const place = firstVowel(left);
  const priced = (fitting: Swap[]): [Swap, number][] =>
    fitting.map((swap) => {
      const [exactly, roughly] = timesBefore(lexicon, swap, right);
      return [swap, swap === NO_SWAP ? 12 + exactly : Math.log2(swap.count) / 2 + exactly + roughly / 2];
    });
  const joints = priced(swaps.joint.filter(({ part }) => part.length < left.length && left.endsWith(part)));
  const vowels = priced([NO_SWAP, ...swaps.vowel.filter(({ part }) => left.startsWith(part, place))]);
  const starts = priced(swaps.start.filter(({ part }) => part.length < right.length && right.startsWith(part)));
  const ends = priced(swaps.end.filter(({ part }) => part.length < right.length && right.endsWith(part)));
  const rights = [
    { start: NO_SWAP, end: NO_SWAP, prior: 12 },
    ...starts.map(([start, prior]) => ({ start, end: NO_SWAP, prior })),
    ...ends.map(([end, prior]) => ({ start: NO_SWAP, end, prior })),
  ];
  const edits: (Edit & { prior: number })[] = [];
  for (const [joint, jointPrior] of joints) {
    for (const [vowel, vowelPrior] of vowels) {
      if (vowel !== NO_SWAP && place + vowel.part.length > left.length - joint.part.length) continue;
      const leftPrior = jointPrior + Math.min(vowelPrior, 12);
      for (const { start, end, prior } of rights) edits.push({ vowel, joint, start, end, prior: leftPrior + prior });
    }
  }
  const joins = new Map<string, Join>();
  for (const edit of edits.sort((a, b) => b.prior - a.prior)) {
    const head = editLeft(left, edit, 'compound');
    const word = head + editRight(right, edit, 'compound');
    if (!joins.has(word) && joins.set(word, { ...edit, word, cut: head.length }).size === MOST_CANDIDATES) break;
  }
  return [...joins.values()];
}
