// The classes up to LAST_OF_STACK are in the order that they take in a well-typed stack of letters.
export const LETTER = 1;
export const SUBJOINED = 2;
const LENGTH_SIGN = 3;
const VOWEL_SIGN = 4;
const NASAL_SIGN = 5;
export const LAST_OF_STACK = NASAL_SIGN;
/** Precomposed and rare forms, whose spelling is always normalised. */
const RARE_LETTER = 6;
const RARE_SIGN = 7;
export const INVISIBLE = 8;
export const VISARGA = 9;
export const TSHEG = 10;
export const BLANK = 11;
export const LINE_BREAK = 12;
export const DIGIT = 13;
export const FOREIGN_LETTER = 14;
export const FOREIGN_SIGN = 15;
export const TERMINATOR = 16;
export const SYMBOL = 17;

// The first pattern that matches gives the class.
const PATTERNS: [RegExp, number][] = [
  [/[\u0f00\u0f43\u0f4d\u0f52\u0f57\u0f5c\u0f69]/u, RARE_LETTER],
  [/[\u0f40-\u0f6c\u0f88-\u0f8c]/u, LETTER],
  [/\u0f93|\u0f9d|\u0fa2|\u0fa7|\u0fac|\u0fb9/u, RARE_SIGN],
  [/[\u0f8d-\u0fbc]/u, SUBJOINED],
  [/\u0f71/u, LENGTH_SIGN],
  [/\u0f72|\u0f74|[\u0f7a-\u0f7d]|\u0f80/u, VOWEL_SIGN],
  [/\u0f7e/u, NASAL_SIGN],
  [/\u0f7f/u, VISARGA],
  [/(?=\p{M})[\u0f00-\u0fff]/u, RARE_SIGN],
  [/[\u0f0b\u0f0c\u0fd2]/u, TSHEG],
  [/[\n\r\v\f\u0085\u2028\u2029]/u, LINE_BREAK],
  [/\p{Default_Ignorable_Code_Point}/u, INVISIBLE],
  [/\p{White_Space}/u, BLANK],
  [/\p{Nd}|[\u0f2a-\u0f33]/u, DIGIT],
  [/\p{L}/u, FOREIGN_LETTER],
  [/\p{M}|\p{Emoji_Modifier}/u, FOREIGN_SIGN],
  [/[\u0f08\u0f0d-\u0f12\u0f14]|\p{Sentence_Terminal}/u, TERMINATOR],
];

// Filled as characters are met, so that start-up pays for none of them.
const classes = new Uint8Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (classes[codePoint] = PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL);
}

export function classOf(codePoint: number): number {
  return classes[codePoint] || classify(codePoint);
}

/** The class of the character that starts at `offset`. The end of the text reads as a line break. */
export function classAt(text: string, offset: number): number {
  return offset < text.length ? classOf(text.codePointAt(offset) as number) : LINE_BREAK;
}

export function nextCharacter(text: string, offset: number): number {
  return offset + ((text.codePointAt(offset) as number) > 0xffff ? 2 : 1);
}

export function isLetter(characterClass: number): boolean {
  return characterClass === LETTER || characterClass === RARE_LETTER;
}

/** Whether it is a Tibetan sign that belongs above or below a letter. */
export function isSign(characterClass: number): boolean {
  return (characterClass > LETTER && characterClass <= LAST_OF_STACK) || characterClass === RARE_SIGN;
}

export function withoutInvisibles(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}
