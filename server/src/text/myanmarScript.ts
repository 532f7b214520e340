// A cluster is a letter with its signs. Each one starts a syllable, unless it is a final consonant or part of a stack.
// Only which signs a cluster has matters, never their order, so every way of typing it gives the same syllables.
import { classAt, DIGIT, FOREIGN_LETTER, FOREIGN_SIGN, INVISIBLE, nextCharacter, SYMBOL } from './characters';
import { KeyCache } from './keyCache';
import { SYLLABLE_START } from './marks';
import { normalizeMyanmar } from './myanmarSpelling';
import type { Script } from './script';
import { BREAK, EMPTY_KEY, extendKey, keyOf, type Syllables } from './syllables';

const FIRST = 0x1000;
const LAST = 0x109f;
const COMMA = 0x104a;
const WA = 0x101d;
const ZERO = 0x1040;

const LETTER = 1;
const NUMERAL = 2;
/** A digit that is typed for a letter of the same shape, or the reverse. */
const LOOKALIKE = 4;
/** Whatever clings to the letter before it. */
const SIGN = 8;
/** A medial or a vowel sign, which no number takes. */
const VOWEL = 16;
const E_VOWEL = 32;
const ASAT = 64;
const VIRAMA = 128;
/** ဿ, a stack in one letter. */
const GREAT_SA = 256;
const HIDDEN = 512;

const PATTERNS: [RegExp, number][] = [
  // Unicode calls ၌, ၍, ၎ and ၏ punctuation, but they are abbreviated words.
  [/\p{L}|[\u104c-\u104f]/u, LETTER],
  [/\p{Nd}/u, NUMERAL],
  [/[ဝ၀၄၇၈]/u, LOOKALIKE],
  [/\p{M}/u, SIGN],
  [/[\u102b-\u1036\u103b-\u103e]/u, VOWEL],
  [/\u1031/u, E_VOWEL],
  [/\u103a/u, ASAT],
  [/\u1039/u, VIRAMA],
  [/\u103f/u, GREAT_SA],
];

const LONGEST_NUMBER = 12;
const CACHED_SPELLINGS = 20_000;

// Filled as characters are met, so that start-up pays for none of them.
const blockTraits = new Int16Array(LAST - FIRST + 1).fill(-1);

function classify(code: number): number {
  const matching = PATTERNS.filter(([pattern]) => pattern.test(String.fromCharCode(code)));
  return (blockTraits[code - FIRST] = matching.reduce((traits, [, trait]) => traits | trait, 0));
}

function traitsAt(text: string, offset: number): number {
  if (offset < 0 || offset >= text.length) return 0;
  const code = text.charCodeAt(offset);
  if (code >= FIRST && code <= LAST) return blockTraits[code - FIRST] < 0 ? classify(code) : blockTraits[code - FIRST];
  const isSecondHalf = code >= 0xdc00 && offset > 0 && nextCharacter(text, offset - 1) > offset;
  const other = classAt(text, isSecondHalf ? offset - 1 : offset);
  return other === INVISIBLE ? SIGN | HIDDEN : other === FOREIGN_SIGN ? SIGN : 0;
}

/** The offset of the nearest visible character on one side. */
function beside(text: string, offset: number, step: 1 | -1): number {
  let next = offset + step;
  while (traitsAt(text, next) & HIDDEN) next += step;
  return next;
}

function clusterTraits(text: string, start: number): number {
  let traits = traitsAt(text, start);
  for (let offset = start + 1, next; (next = traitsAt(text, offset)) & SIGN; offset++) traits |= next;
  return traits;
}

/** An asat kills its consonant, except as the last stroke of the vowel in ကော်. */
function closesSyllable(traits: number): boolean {
  return (traits & (VIRAMA | GREAT_SA)) !== 0 || (traits & (ASAT | E_VOWEL)) === ASAT;
}

/** The offset of the neighbour on one side, past a decimal point or its like. */
function besideInNumber(text: string, offset: number, step: 1 | -1): number {
  const next = beside(text, offset, step);
  return '.,:/'.includes(text[next]) ? beside(text, next, step) : next;
}

function followsDigit(text: string, offset: number): boolean {
  let before = besideInNumber(text, offset, -1);
  for (let zeros = 0; zeros < LONGEST_NUMBER && text.charCodeAt(before) === WA; zeros++) {
    before = besideInNumber(text, before, -1);
  }
  return (traitsAt(text, before) & NUMERAL) !== 0;
}

/** ဝ and zero are one shape, and ၄, ၇ and ၈ are near to letters, so the neighbours say which is meant. */
function isMeantAsLetter(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  const own = clusterTraits(text, offset);
  if (code === WA && (own & (VOWEL | ASAT | VIRAMA) || !followsDigit(text, offset))) return true;
  const next = clusterTraits(text, beside(text, offset, 1));
  if (next & LETTER && closesSyllable(next)) return true;
  if (followsDigit(text, offset)) return false;
  if (own & VOWEL) return true;
  if (code !== ZERO || traitsAt(text, besideInNumber(text, offset, 1)) & NUMERAL) return false;
  return ((traitsAt(text, beside(text, offset, -1)) & (LETTER | SIGN)) | (next & LETTER)) !== 0;
}

function isLetterAt(text: string, offset: number): boolean {
  const traits = traitsAt(text, offset);
  return traits & LOOKALIKE ? isMeantAsLetter(text, offset) : (traits & LETTER) !== 0;
}

/** Whether a cluster belongs to the syllable of the one before it. */
function joinsSyllable(before: number, own: number): boolean {
  return (before & VIRAMA) !== 0 || closesSyllable(own);
}

function syllableEnd(text: string, start: number): number {
  for (let end = start; ;) {
    let signs = 0;
    for (let next; (next = traitsAt(text, ++end)) & SIGN;) signs |= next;
    if (!isLetterAt(text, end) || !joinsSyllable(signs, clusterTraits(text, end))) return end;
  }
}

// Normalising is slow, so each typed spelling's key is worked out once.
const normalKeys = new KeyCache(CACHED_SPELLINGS);

function spellingAt(text: string, start: number): string {
  return normalizeMyanmar(text.slice(start, syllableEnd(text, start)));
}

function addSyllable(text: string, start: number, typedKey: number, marks: Uint8Array, syllables: Syllables): void {
  marks[start] = SYLLABLE_START;
  syllables.push(start, normalKeys.get(typedKey) || normalKeys.add(typedKey, keyOf(spellingAt(text, start))));
}

/** Reads each character once, and hashes a cluster before it knows whose it is. */
function scanRun(text: string, runStart: number, marks: Uint8Array, syllables: Syllables): number {
  let start = runStart;
  let end = runStart;
  let typedKey = EMPTY_KEY;
  // So that the first cluster joins the empty syllable.
  let before = VIRAMA;
  let next = traitsAt(text, end);
  do {
    const clusterStart = end;
    let clusterKey = EMPTY_KEY;
    let traits = 0;
    do {
      traits |= next;
      clusterKey = extendKey(clusterKey, text.charCodeAt(end));
    } while ((next = traitsAt(text, ++end)) & SIGN);
    if (!joinsSyllable(before, traits)) {
      addSyllable(text, start, typedKey, marks, syllables);
      start = clusterStart;
      typedKey = EMPTY_KEY;
    }
    typedKey = extendKey(typedKey, clusterKey);
    before = traits;
  } while (next === LETTER || isLetterAt(text, end));
  addSyllable(text, start, typedKey, marks, syllables);
  syllables.push(BREAK, 0);
  return end;
}

function classInContext(text: string, offset: number): number {
  if (isLetterAt(text, offset)) return FOREIGN_LETTER;
  if (traitsAt(text, offset) & LOOKALIKE) return DIGIT;
  // Unicode has ၊ end a sentence, but it is a comma.
  return text.charCodeAt(offset) === COMMA ? SYMBOL : classAt(text, offset);
}

/** A hint inside a stack would undo it, and one beside it hides the word from the browser, which then tears the stack. */
function takesHintAt(text: string, offset: number): boolean {
  if (!(traitsAt(text, offset) & LETTER)) return false;
  for (let start = offset, clusters = 0; clusters < 3; clusters++) {
    if (clusterTraits(text, start) & VIRAMA) return false;
    do start--;
    while (traitsAt(text, start) & SIGN);
  }
  return true;
}

export const MYANMAR_SCRIPT: Script = {
  first: FIRST,
  last: LAST,
  closing: '',
  earlySign: /(?<![\p{L}\u1031\u103b-\u103e\u1040])\u1031[\u1000-\u1021][\u103b-\u103e]*/uy,
  innerEarlySign: /\u1031[\u1000-\u1021][\u103b-\u103e]*[\u102b\u102c]\u103a/u,
  scanRun,
  spellingAt,
  classAt: classInContext,
  takesHintAt,
};
