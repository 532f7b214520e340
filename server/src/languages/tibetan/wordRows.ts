import { classAt, LINE_BREAK, TERMINATOR } from '../../text/characters';
import { FOREIGN, isFused, KIND_BITS, NUMBER, PUNCTUATION, SPACE, SYLLABLE_START, tokenEnd } from '../../text/marks';
import { normalize } from '../../text/normalize';
import type { Scan } from '../../text/scanner';
import { BREAK, keyOf, spellingAt, Syllables } from '../../text/syllables';
import { sequenceKey } from '../tagging/ngrams';
import { asFused } from './particles';
import { unfused } from './spelling';

/** A longer word is tagged by itself, which bounds how far a change can be felt. */
export const LONGEST_NEIGHBOUR = 12;

export interface Word {
  /** In their normal spelling. */
  syllables: string[];
  /** Absent where the row only stands in for a neighbour that is not tagged. */
  span?: { start: number; end: number };
}

/** What a network reads: `rows` has a key for each word, and a break around each run. */
export interface WordRows {
  rows: Syllables;
  words: (Word | undefined)[];
}

// The tagged texts have no digits, foreign words or brackets, so the words beside those see a numeral or a name.
const NUMERAL: Word = { syllables: ['གསུམ'] };
const NAME: Word = { syllables: ['?'] };

/** What the nearest token on the line stands for, going from `offset` by `step` and passing over spaces. */
function neighbourAt({ text, marks }: Scan, offset: number, step: 1 | -1): Word | undefined {
  for (let at = offset; at >= 0 && at < marks.length; at += step) {
    const kind = marks[at] & KIND_BITS;
    if (kind === NUMBER) return NUMERAL;
    if (kind === FOREIGN || (kind === PUNCTUATION && classAt(text, at) !== TERMINATOR)) return NAME;
    if (kind !== 0 && (kind !== SPACE || classAt(text, at) === LINE_BREAK)) break;
  }
  return undefined;
}

function spell({ text, marks }: Scan, start: number, end: number, hostsParticle: boolean): string[] {
  const syllables: string[] = [];
  for (let from = start, to = start + 1; from < end; to++) {
    if (to < end && !(marks[to] & SYLLABLE_START)) continue;
    const spelling = to === end && hostsParticle ? unfused(normalize(text.slice(from, end))) : spellingAt(text, from);
    syllables.push(marks[from] & SYLLABLE_START ? spelling : asFused(spelling));
    from = to;
  }
  return syllables;
}

/** `spellings` saves spelling a word twice. */
function wordAt(scan: Scan, start: number, spellings: Map<string, string[]>): Required<Word> {
  const { text, marks } = scan;
  const end = tokenEnd(marks, start);
  const typed = `${isFused(marks[start]) ? '+' : ''}${text.slice(start, end)}${isFused(marks[end]) ? '+' : ''}`;
  let syllables = spellings.get(typed);
  if (!syllables) spellings.set(typed, (syllables = spell(scan, start, end, isFused(marks[end]))));
  return { syllables, span: { start, end } };
}

function runEndAfter(marks: Uint8Array, lastSyllable: number): number {
  let end = tokenEnd(marks, lastSyllable);
  while (isFused(marks[end])) end = tokenEnd(marks, end);
  return end;
}

/** The marked words of a scan's runs. */
export function wordRowsOf(scan: Scan): WordRows {
  const { starts, length } = scan.syllables;
  const rows = new Syllables(length);
  const words: WordRows['words'] = [undefined];
  const spellings = new Map<string, string[]>();
  const push = (...added: (Word | undefined)[]): void => {
    for (const word of added) {
      if (!word && !words.at(-1)) continue;
      rows.push(word ? words.length : BREAK, word ? sequenceKey(word.syllables.map(keyOf)) : 0);
      words.push(word);
    }
  };
  for (let from = 1, to; from < length; from = to + 1) {
    to = starts.indexOf(BREAK, from);
    const runEnd = runEndAfter(scan.marks, starts[to - 1]);
    push(neighbourAt(scan, starts[from] - 1, -1));
    for (let start = starts[from]; start < runEnd;) {
      const word = wordAt(scan, start, spellings);
      if (word.syllables.length > LONGEST_NEIGHBOUR) push(NAME, undefined, word, undefined, NAME);
      else push(word);
      start = word.span.end;
    }
    push(neighbourAt(scan, runEnd, 1), undefined);
  }
  return { rows, words };
}
