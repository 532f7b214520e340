// The vowel sandhi of Sanskrit loans. The training words are native formations, and have next to none of it.
import { firstVowel, isVowel } from './sounds';

/** The two vowels that meet, and what they become. The first rule that fits applies. */
const MEETINGS: [RegExp, string][] = [
  [/[अआ]\+[अआ]/u, 'आ'],
  [/[अआ]\+[इई]/u, 'ए'],
  [/[अआ]\+[उऊ]/u, 'ओ'],
  [/[अआ]\+[एऐ]/u, 'ऐ'],
  [/[अआ]\+[ओऔ]/u, 'औ'],
  [/[अआ]\+ऋ/u, 'अर'],
  [/[इई]\+[इई]/u, 'ई'],
  [/[उऊ]\+[उऊ]/u, 'ऊ'],
  [/[इई]\+(?=[अ-औ])/u, 'य'],
  [/[उऊ]\+(?=[अ-औ])/u, 'व'],
];
const IKA = 'इकअ';
const STRONGEST: Partial<Record<string, string>> = { अ: 'आ', इ: 'ऐ', ई: 'ऐ', ए: 'ऐ', उ: 'औ', ऊ: 'औ', ओ: 'औ' };
/** A shorter right part is a native suffix. */
const SHORTEST_WORD = 3;

/** The sounds of the word that the rules make, where one applies: सूर्य+उदय is सूर्योदय, and समाज+इक is सामाजिक. */
export function bySandhi(left: string, right: string): string | undefined {
  if (right === IKA) {
    const stem = left.replace(/[अआइई]$/u, '');
    const place = firstVowel(stem);
    return stem.slice(0, place) + (STRONGEST[stem.charAt(place)] ?? stem.charAt(place)) + stem.slice(place + 1) + right;
  }
  if (right.length < SHORTEST_WORD || !isVowel(right.charCodeAt(0))) return undefined;
  const marked = `${left}+${right}`;
  const rule = MEETINGS.find(([meeting]) => meeting.test(marked));
  return rule && marked.replace(...rule);
}
