import { classAt, FOREIGN_SIGN, INVISIBLE, nextCharacter } from './characters';
import { SYLLABLE_START } from './marks';
import type { Script } from './script';
import { BREAK, EMPTY_KEY, extendKey, keyOf, type Syllables } from './syllables';

const FIRST = 0x0900;
const LAST = 0x097f;
const VIRAMA = 0x094d;
/** No real syllable comes near this length, and Unicode's reordering is quadratic in a run of signs. */
const LONGEST_SPELLING = 64;

/** What looks the same on the page, as typed and as it should be. Converters from old fonts leave the last six. */
const LOOK_ALIKES: [RegExp, string][] = [
  [/\u0930\u094d\u200d/gu, '\u0931\u094d'],
  [/\p{Default_Ignorable_Code_Point}/gu, ''],
  [/([\u0901\u0902])([\u093e-\u094c]+)/gu, '$2$1'],
  [/(\p{M})\1+/gu, '$1'],
  [/\u093e\u0947|\u0947\u093e/gu, '\u094b'],
  [/\u093e\u0948|\u0948\u093e/gu, '\u094c'],
  [/\u0905\u093e/gu, '\u0906'],
  [/\u0905\u094b|\u0906\u0947/gu, '\u0913'],
  [/\u0905\u094c|\u0906\u0948/gu, '\u0914'],
  [/[\u0930\u0931]\u094d\u0907/gu, '\u0908'],
];

/** Verbs of one syllable, which end sentences, also with a full stop. */
const SHORT_VERB = /^(?:छ|(?:हो|भो|थ्यो)$|ह[ुो][न्ँंस]+$)/u;
/** The Latin letters whose names have two syllables, as in initials. */
const LETTER_NAME = /^(?:ए[फचलमनस]|एक्स|आर|(?:आ|वा)[इई]|जेड|डब्ल्य[ुू])$/u;

/** Zero past the end, where `charCodeAt` would undo the optimised code. */
export function codeAt(text: string, offset: number): number {
  return offset < text.length ? text.charCodeAt(offset) : 0;
}

export function isConsonant(code: number): boolean {
  return (code >= 0x0915 && code <= 0x0939) || (code >= 0x0958 && code <= 0x095f) || (code >= 0x0978 && code <= LAST);
}

function isLetter(code: number): boolean {
  if (code < 0x0904 || code > LAST) return false;
  return code <= 0x0939 || code === 0x093d || code === 0x0950 || (code >= 0x0958 && code <= 0x0961) || code >= 0x0971;
}

/** Signs and joiners belong to the letter before them. */
function skipSigns(text: string, start: number): number {
  let offset = start;
  for (let next; (next = classAt(text, offset)) === FOREIGN_SIGN || next === INVISIBLE;) {
    offset = nextCharacter(text, offset);
  }
  return offset;
}

function hasVirama(text: string, from: number, to: number): boolean {
  for (let offset = from; offset < to; offset++) if (text.charCodeAt(offset) === VIRAMA) return true;
  return false;
}

/** The end of the consonants with no vowel that start here. */
function skipHalfLetters(text: string, start: number): number {
  let offset = start;
  while (isConsonant(codeAt(text, offset))) {
    const end = skipSigns(text, offset + 1);
    if (!hasVirama(text, offset + 1, end)) break;
    offset = end;
  }
  return offset;
}

/** A syllable is a cluster of consonants and its vowel. Those with no vowel that end a word, as in छन्, join the last. */
function syllableEnd(text: string, start: number): number {
  const carrier = skipHalfLetters(text, start);
  if (!isLetter(codeAt(text, carrier))) return carrier;
  const end = skipSigns(text, carrier + 1);
  const closed = skipHalfLetters(text, end);
  return isLetter(codeAt(text, closed)) ? end : closed;
}

/** Letters, each with at most one vowel sign and one nasal sign, or a virama. Such a spelling is already normal. */
function isNormal(text: string, from = 0, to = text.length): boolean {
  let previous = 0;
  for (let offset = from; offset < to; offset++) {
    const code = text.charCodeAt(offset);
    let fits: boolean;
    if (code >= 0x0904 && code <= 0x0939) fits = code !== 0x0907 || previous !== VIRAMA;
    else if (code >= 0x0901 && code <= 0x0903) fits = previous >= 0x0904 && previous !== VIRAMA;
    else fits = code >= 0x093e && code <= VIRAMA && previous >= 0x0915 && previous <= 0x0939;
    if (!fits) return false;
    previous = code;
  }
  return to - from <= LONGEST_SPELLING;
}

function normalSpelling(typed: string): string {
  if (isNormal(typed)) return typed;
  const composed = typed
    .replace(/[^\P{DI}\u200d]/gu, '')
    .slice(0, LONGEST_SPELLING)
    .normalize('NFC');
  return LOOK_ALIKES.reduce((spelling, [pattern, normal]) => spelling.replace(pattern, normal), composed).normalize(
    'NFC',
  );
}

function spellingKey(text: string, from: number, to: number): number {
  if (!isNormal(text, from, to)) return keyOf(normalSpelling(text.slice(from, to)));
  let key = EMPTY_KEY;
  for (let offset = from; offset < to; offset++) key = extendKey(key, text.charCodeAt(offset));
  return key;
}

function scanRun(text: string, runStart: number, marks: Uint8Array, syllables: Syllables): number {
  let offset = runStart;
  do {
    const start = offset;
    offset = syllableEnd(text, start);
    marks[start] = SYLLABLE_START;
    syllables.push(start, spellingKey(text, start, offset));
  } while (isLetter(codeAt(text, offset)));
  syllables.push(BREAK, 0);
  return offset;
}

function isAbbreviation(text: string, start: number, end: number): boolean {
  const word = normalWord(text.slice(start, end));
  return syllableEnd(text, start) === end ? !SHORT_VERB.test(word) : LETTER_NAME.test(word);
}

/** The syllables of a word, as typed. */
export function syllablesOf(word: string): string[] {
  const syllables: string[] = [];
  for (let start = 0, end; start < word.length; start = end) {
    end = Math.max(syllableEnd(word, start), start + 1);
    syllables.push(word.slice(start, end));
  }
  return syllables;
}

/** The letters of a word, each with its signs and joiners. */
export function lettersOf(word: string): string[] {
  return word.match(/(?:[\u0930\u0931]\u094d\p{DI}*\u0907|[^])[\p{M}\p{DI}]*/gu) ?? [];
}

/** The one spelling shared by every way of typing a word. For lookups only, never for the document. */
export function normalWord(word: string): string {
  return isNormal(word) ? word : syllablesOf(word).map(normalSpelling).join('');
}

export const DEVANAGARI_SCRIPT: Script = {
  first: FIRST,
  last: LAST,
  closing: '',
  spaced: true,
  earlySign: /(?<![\p{L}\u093c\u093f])\u093f(?:[\u0915-\u0939]\u094d)*[\u0915-\u0939]\u093c?/uy,
  scanRun,
  isAbbreviation,
  spellingAt: (text, start) => normalSpelling(text.slice(start, syllableEnd(text, start))),
};
