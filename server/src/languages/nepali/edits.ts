import { keyOf } from '../../text/syllables';
import { firstVowel } from './sounds';

/** A few sounds of a part, and what stands for them in the compound. */
export interface Swap {
  part: string;
  compound: string;
  key: number;
  /** How often the training words have it. */
  count: number;
}

/** Where two parts can change: the left one's first vowel and its end, and the right one's start and its end. */
export const PLACES = ['vowel', 'joint', 'start', 'end'] as const;
export type Place = (typeof PLACES)[number];

/** All that changes as two parts are joined. The rest of each is copied. */
export type Edit = Record<Place, Swap>;
export type Swaps = Record<Place, Swap[]>;
export type StoredSwaps = Record<Place, [part: string, compound: string, count: number][]>;

export function swapOf(part: string, compound: string, count = 0): Swap {
  return { part, compound, count, key: keyOf(`${part}>${compound}`) };
}

export const NO_SWAP = swapOf('', '');

export function readSwaps(stored: StoredSwaps): Swaps {
  const read = (place: Place): Swap[] => stored[place].map((swap) => swapOf(...swap));
  return { vowel: read('vowel'), joint: [NO_SWAP, ...read('joint')], start: read('start'), end: read('end') };
}

type Side = 'part' | 'compound';
const OTHER = { part: 'compound', compound: 'part' } as const;

/** The left part as the compound has it, or the other way round. */
export function editLeft(sounds: string, { vowel, joint }: Edit, to: Side): string {
  const from = OTHER[to];
  const stem = sounds.slice(0, sounds.length - joint[from].length);
  if (vowel === NO_SWAP) return stem + joint[to];
  const place = firstVowel(stem);
  return stem.slice(0, place) + vowel[to] + stem.slice(place + vowel[from].length) + joint[to];
}

export function editRight(sounds: string, { start, end }: Edit, to: Side): string {
  const from = OTHER[to];
  return start[to] + sounds.slice(start[from].length, sounds.length - end[from].length) + end[to];
}
