import { classOf, INVISIBLE, LINE_BREAK } from '../text/characters';
import {
  SENTENCE_START,
  startsWord,
  SYLLABLE_START,
  KIND_BITS,
  tokenStart,
  WORD,
  type Segmentation,
} from '../text/marks';

export interface Counts {
  /** Words, numbers and words in other scripts. */
  words: number;
  syllables: number;
  sentences: number;
  /** Code points in normal form C, spaces included, without line breaks and invisible ones. */
  characters: number;
}

/** Normalising is quadratic in a run of signs, so it takes a bounded stretch at a time. */
const STRETCH = 2048;
/** In UTF-16 units: more than any real letter with its signs. */
const LONGEST_CLUSTER = 32;

function countCodePoints(text: string): number {
  let count = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.codePointAt(offset) as number;
    const characterClass = classOf(code);
    if (code > 0xffff) offset++;
    if (characterClass !== INVISIBLE && characterClass !== LINE_BREAK) count++;
  }
  return count;
}

/** What the range adds to the text before it, since its first sign may compose with the letter there. */
function countCharacters(text: string, from: number, to: number): number {
  let characters = 0;
  for (let start = from; start < to; start += STRETCH) {
    const countTo = (end: number): number =>
      countCodePoints(text.slice(Math.max(0, start - LONGEST_CLUSTER), end).normalize());
    characters += countTo(Math.min(start + STRETCH, to)) - countTo(start);
  }
  return characters;
}

/** Counts what starts in the range, so that the counts of a text's pieces add up to its own. */
export function countRange({ text, marks }: Segmentation, from = 0, to = text.length): Counts {
  let words = 0;
  let syllables = 0;
  let sentences = 0;
  for (let offset = from; offset < to; offset++) {
    const mark = marks[offset];
    if (mark === 0) continue;
    if (startsWord(mark)) words++;
    if (mark & SYLLABLE_START) syllables++;
    if (mark & SENTENCE_START) sentences++;
  }
  return { words, syllables, sentences, characters: countCharacters(text, from, to) };
}

/** Counts what the range touches, as a writer expects of a selection. */
export function countSelection(segmentation: Segmentation, from: number, to: number): Counts {
  const { marks } = segmentation;
  const counts = countRange(segmentation, from, to);
  if (from >= to) return counts;
  const start = tokenStart(marks, from);
  if ((marks[start] & KIND_BITS) === WORD && !(marks[from] & SYLLABLE_START)) counts.syllables++;
  if (start < from && startsWord(marks[start])) {
    counts.words++;
    counts.sentences++;
  } else {
    const firstWord = marks.subarray(from, to).find(startsWord);
    if (firstWord !== undefined && !(firstWord & SENTENCE_START)) counts.sentences++;
  }
  return counts;
}

export function sumCounts(parts: Counts[]): Counts {
  const sum = (name: keyof Counts): number => parts.reduce((total, part) => total + part[name], 0);
  return {
    words: sum('words'),
    syllables: sum('syllables'),
    sentences: sum('sentences'),
    characters: sum('characters'),
  };
}
