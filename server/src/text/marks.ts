// A segmentation is one byte of marks for each UTF-16 unit of the text. Marks can be cut and joined anywhere,
// which lets a document redo only the stretch around an edit.

/** The low bits hold a token's kind at its first unit, and zero elsewhere. */
export const KIND_BITS = 7;
export const WORD = 1;
export const NUMBER = 2;
export const FOREIGN = 3;
export const PUNCTUATION = 4;
export const SPACE = 5;

export const SYLLABLE_START = 8;
/** On the first word of a sentence. */
export const SENTENCE_START = 16;
/** On a syllable: the model is unsure whether a word starts here, whichever way it decided. */
export const UNSURE = 32;

export const TOKEN_KINDS = ['word', 'number', 'foreign', 'punctuation', 'space'] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

export interface Token {
  start: number;
  end: number;
  kind: TokenKind;
}

export interface Segmentation {
  text: string;
  marks: Uint8Array;
  /** Where asked for: at each syllable's first unit, the probability that a word starts there. */
  probabilities?: Float32Array;
}

/** Whether a counted word starts here: a word, a number or a word in another script. */
export function startsWord(mark: number): boolean {
  const kind = mark & KIND_BITS;
  return kind !== 0 && kind <= FOREIGN;
}

/** Whether a word starts here, inside a syllable, as Tibetan particles do. */
export function isFused(mark: number): boolean {
  return (mark & (KIND_BITS | SYLLABLE_START)) === WORD;
}

/** The start of the token that holds the unit at `offset`. */
export function tokenStart(marks: Uint8Array, offset: number): number {
  let start = offset;
  while (start > 0 && (marks[start] & KIND_BITS) === 0) start--;
  return start;
}

/** The end of the token that holds the unit at `offset`. */
export function tokenEnd(marks: Uint8Array, offset: number): number {
  let end = offset + 1;
  while (end < marks.length && (marks[end] & KIND_BITS) === 0) end++;
  return end;
}

/** The tokens that start in the range. */
export function tokensOf(marks: Uint8Array, from = 0, to = marks.length): Token[] {
  const tokens: Token[] = [];
  for (let start = from; start < to;) {
    const end = tokenEnd(marks, start);
    const kind = marks[start] & KIND_BITS;
    if (kind !== 0) tokens.push({ start, end, kind: TOKEN_KINDS[kind - 1] });
    start = end;
  }
  return tokens;
}
