// Finds the smallest edit that makes a compound of its two parts.
import { NO_SWAP, swapOf, type Edit, type Swap } from '../../../server/src/languages/nepali/edits';
import { firstVowel } from '../../../server/src/languages/nepali/sounds';

const NASAL = /[\u0901\u0902]/u;
/** What a changed sound costs at each place. The left part's end changes most readily. */
const COSTS = { vowel: 0.9, joint: 1, start: 1.4, end: 1.3 };

export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function sharedEnd(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

const swap = (part: string, compound: string): Swap => (part === compound ? NO_SWAP : swapOf(part, compound));
const size = ({ part, compound }: Swap): number => part.length + compound.length;

function differingEnds(part: string, compound: string): Swap {
  const shared = sharedStart(part, compound);
  return swap(part.slice(shared), compound.slice(shared));
}

function* leftEdits(part: string, head: string): Generator<Pick<Edit, 'vowel' | 'joint'>> {
  if (part[0] === head[0]) yield { vowel: NO_SWAP, joint: differingEnds(part, head) };
  const place = firstVowel(part);
  if (place !== firstVowel(head) || sharedStart(part, head) < place) return;
  const [partEnd, headEnd] = [part, head].map((sounds) => place + (NASAL.test(sounds.charAt(place + 1)) ? 2 : 1));
  if (partEnd >= part.length || part[partEnd] !== head[headEnd]) return;
  const vowel = swap(part.slice(place, partEnd), head.slice(place, headEnd));
  yield { vowel, joint: differingEnds(part.slice(partEnd), head.slice(headEnd)) };
}

function* rightEdits(part: string, tail: string): Generator<Pick<Edit, 'start' | 'end'>> {
  if (part[0] === tail[0]) yield { start: NO_SWAP, end: differingEnds(part, tail) };
  const shared = sharedEnd(part, tail);
  if (shared > 0) yield { start: swap(part.slice(0, -shared), tail.slice(0, -shared)), end: NO_SWAP };
}

/** Takes sounds. There is no edit where a part has nothing in common with the word. */
export function align(word: string, [left, right]: string[]): Edit | undefined {
  let best: { edit?: Edit; cost: number } = { cost: Infinity };
  for (let cut = 1; cut < word.length; cut++) {
    for (const { vowel, joint } of leftEdits(left, word.slice(0, cut))) {
      for (const { start, end } of rightEdits(right, word.slice(cut))) {
        const cost =
          size(vowel) * COSTS.vowel + size(joint) * COSTS.joint + size(start) * COSTS.start + size(end) * COSTS.end;
        if (cost < best.cost) best = { edit: { vowel, joint, start, end }, cost };
      }
    }
  }
  return best.edit;
}
