// The script hides what happens at a joint: पहाड + ई drops a vowel that is never written. So the models read a word as
// its sounds, where a consonant letter stands for the bare consonant, and every vowel has its independent letter.
import { codeAt, isConsonant } from '../../text/devanagariScript';

const VIRAMA = 0x094d;
const NUKTA = 0x093c;
export const INHERENT_VOWEL = 'अ';
const VOWELS = 'आइईउऊऋएऐओऔऍऑ';
const SIGNS = '\u093e\u093f\u0940\u0941\u0942\u0943\u0947\u0948\u094b\u094c\u0945\u0949';
const INHERENT = INHERENT_VOWEL.charCodeAt(0);

/** For each unit up to the script's last: its counterpart, or zero. */
function tableOf(from: string, to: string): Uint16Array {
  const table = new Uint16Array(0x0980);
  for (let index = 0; index < from.length; index++) table[from.charCodeAt(index)] = to.charCodeAt(index);
  return table;
}
const VOWEL_OF_SIGN = tableOf(SIGNS, VOWELS);
const SIGN_OF_VOWEL = tableOf(VOWELS, SIGNS);

export function isVowel(code: number): boolean {
  return code >= 0x0904 && code <= 0x0914;
}

/** A nasal sign, a visarga, a virama or a stray vowel sign: what no part starts with. */
export function isSign(code: number): boolean {
  return code < 0x0904 || (code >= 0x093a && code <= 0x094f);
}

/** Takes a normal spelling, or a suffix that starts with a vowel sign. A virama stays only before a vowel letter, as in झन्अस्ति. */
export function toSounds(word: string): string {
  const first = VOWEL_OF_SIGN[codeAt(word, 0)];
  const sounds = first ? [first] : [];
  for (let offset = sounds.length; offset < word.length; offset++) {
    const code = word.charCodeAt(offset);
    sounds.push(code);
    if (!isConsonant(code)) continue;
    if (codeAt(word, offset + 1) === NUKTA) sounds.push(word.charCodeAt(++offset));
    const next = codeAt(word, offset + 1);
    const vowel = VOWEL_OF_SIGN[next];
    if (next !== VIRAMA) sounds.push(vowel || INHERENT);
    if (vowel || (next === VIRAMA && !isVowel(codeAt(word, offset + 2)))) offset++;
  }
  return String.fromCharCode(...sounds);
}

export function toLetters(sounds: string): string {
  const word: number[] = [];
  for (let offset = 0; offset < sounds.length; offset++) {
    const code = sounds.charCodeAt(offset);
    word.push(code);
    if (!isConsonant(code)) continue;
    if (codeAt(sounds, offset + 1) === NUKTA) word.push(sounds.charCodeAt(++offset));
    const next = codeAt(sounds, offset + 1);
    const sign = SIGN_OF_VOWEL[next];
    if (next !== INHERENT) word.push(sign || VIRAMA);
    if (sign || next === INHERENT || next === VIRAMA) offset++;
  }
  return String.fromCharCode(...word);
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

/** Up to four sounds as one number. */
export function packed(word: string, from: number, to: number): number {
  let value = 0;
  for (let at = Math.max(from, 0); at < to && at < word.length; at++)
    value = (value << 7) | (word.charCodeAt(at) & 127);
  return value;
}
