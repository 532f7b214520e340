// The script hides what happens at a joint: पहाड + ई drops a vowel that is never written. So the models read a word as
// its sounds, where a consonant letter stands for the bare consonant, and every vowel has its independent letter.
import { isConsonant } from '../../text/devanagariScript';

const VIRAMA = '\u094d';
const NUKTA = '\u093c';
export const INHERENT_VOWEL = 'अ';
const VOWELS = 'अआइईउऊऋएऐओऔऍऑ';
const SIGNS = ['', ...'\u093e\u093f\u0940\u0941\u0942\u0943\u0947\u0948\u094b\u094c\u0945\u0949'];
const VOWEL_OF_SIGN = new Map(SIGNS.map((sign, index) => [sign, VOWELS[index]]));
const SIGN_OF_VOWEL = new Map(SIGNS.map((sign, index) => [VOWELS[index], sign]));

export function isVowel(code: number): boolean {
  return code >= 0x0904 && code <= 0x0914;
}

/** A nasal sign, a visarga, a virama or a stray vowel sign: what no part starts with. */
export function isSign(code: number): boolean {
  return code < 0x0904 || (code >= 0x093a && code <= 0x094f);
}

/** Takes a normal spelling, or a suffix that starts with a vowel sign. A virama stays only before a vowel letter, as in झन्अस्ति. */
export function toSounds(word: string): string {
  let sounds = VOWEL_OF_SIGN.get(word[0]) ?? '';
  for (let offset = sounds.length; offset < word.length; offset++) {
    sounds += word[offset];
    if (!isConsonant(word.charCodeAt(offset))) continue;
    if (word[offset + 1] === NUKTA) sounds += word[++offset];
    const vowel = VOWEL_OF_SIGN.get(word[offset + 1]);
    if (word[offset + 1] !== VIRAMA) sounds += vowel ?? INHERENT_VOWEL;
    if (vowel || (word[offset + 1] === VIRAMA && !isVowel(word.charCodeAt(offset + 2)))) offset++;
  }
  return sounds;
}

export function toLetters(sounds: string): string {
  let word = '';
  for (let offset = 0; offset < sounds.length; offset++) {
    word += sounds[offset];
    if (!isConsonant(sounds.charCodeAt(offset))) continue;
    if (sounds[offset + 1] === NUKTA) word += sounds[++offset];
    const sign = SIGN_OF_VOWEL.get(sounds[offset + 1]);
    word += sign ?? VIRAMA;
    if (sign !== undefined || sounds[offset + 1] === VIRAMA) offset++;
  }
  return word;
}

/** The offset of the first vowel, or the length where there is none. */
export function firstVowel(sounds: string): number {
  let offset = 0;
  while (offset < sounds.length && !isVowel(sounds.charCodeAt(offset))) offset++;
  return offset;
}

export function countVowels(sounds: string, from = 0, to = sounds.length): number {
  let count = 0;
  for (let offset = from; offset < to; offset++) if (isVowel(sounds.charCodeAt(offset))) count++;
  return count;
}
