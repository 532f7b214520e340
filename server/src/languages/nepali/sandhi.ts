// The vowel sandhi of Sanskrit loans. The training words are native formations, and have next to none of it.
import { firstVowel, isVowel, toSounds } from './sounds';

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

/** The words that end many loans. With every known word here, most fits would be chance, as कल+आकार is for कलाकार. */
const USUAL_ENDS = `
  आलय आगार आशय उदय उत्सव उपचार उपकार उपयोगी उन्मुख उत्तर उद्योग अधिकार अधिकारी अध्यक्ष
  अधीश आचार्य अर्थी आत्मक आस्पद आरोहण आरोही आवरण आवली अञ्चल अन्तर अन्तरण अवलोकन अवस्था
  अवशेष अवधि आग्रह आकर्षण अनुकूल अनुवाद अभिषेक अभ्यास आरम्भ आरोपण आगमन अङ्कन अक्षर`
  .trim()
  .split(/\s+/u)
  .map(toSounds)
  .map((right) => ({ right, unchanged: right.slice(1) }));
const LAST_VOWELS = ['अ', 'आ', 'इ', 'ई', 'उ', 'ऊ'];
/** A shorter left part is a prefix, or a word by chance. */
const SHORTEST_STEM = 4;
/** It means "great", and starts far more words than मह, "honey". */
const MAHA = toSounds('महा');

/** The parts that the rules make a word of, the left one being the best known that fits. `standing` is zero for no word. */
export function undoSandhi(word: string, standing: (sounds: string) => number): string[] | undefined {
  const fits = USUAL_ENDS.filter(({ unchanged }) => word.endsWith(unchanged)).flatMap(({ right }) =>
    // After इ or उ, the right part's vowel stays and the left one becomes a consonant.
    [word.slice(0, -right.length), word.slice(0, -right.length - 1)]
      .flatMap((stem) => LAST_VOWELS.map((vowel) => [stem + vowel, right]))
      .filter(([left]) => left.length >= SHORTEST_STEM && standing(left) > 0 && bySandhi(left, right) === word),
  );
  return fits.find(([left]) => left === MAHA) ?? fits.sort((a, b) => standing(b[0]) - standing(a[0])).at(0);
}
