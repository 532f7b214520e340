import { classAt, TERMINATOR } from '../../text/characters';
import { KIND_BITS, SPACE, SYLLABLE_START, tokenEnd } from '../../text/marks';
import { scan, type Scan } from '../../text/scanner';
import { scriptAt } from '../../text/scripts';
import { BoundaryEntries, type BoundaryEntry } from './boundaryEntries';
import { innerLetters } from './fusedWords';
import { PartEntries } from './partEntries';

export const MAX_ENTRY_SYLLABLES = 30;
const PLUS = 0x2b;
const INVISIBLE = '\u2060';
const LINE = /[^\r\n]*(?:\r\n?|\n)?/gy;

const MESSAGES = {
  stranger: 'An entry holds only syllables and spaces. Start a comment with #.',
  plus: 'A + stands only between two letters or syllables.',
  long: `An entry has at most ${MAX_ENTRY_SYLLABLES} syllables.`,
  parts: 'An entry is WORD, PART+PART or WORD = PART+PART.',
};

/** A line that is no entry. Its number counts from zero, and `start` and `end` are offsets into it. */
export interface WordListProblem {
  line: number;
  start: number;
  end: number;
  message: string;
}

type Fault = Omit<WordListProblem, 'line'>;

/** Reads a list that has no comments. One scan serves all its lines. */
export class ListReader {
  readonly boundaries: BoundaryEntries;
  readonly parts = new PartEntries();
  readonly problems: WordListProblem[] = [];
  private readonly scanned: Scan;
  private row = 0;

  constructor(private readonly source: string) {
    // Made invisible, a + leaves its syllable whole and every offset where it was.
    this.scanned = scan(source.replaceAll('+', INVISIBLE));
    this.boundaries = new BoundaryEntries(this.scanned.syllables.length);
    for (let line = 0, start = 0, end; start < source.length; line++, start = end) {
      LINE.lastIndex = start;
      LINE.test(source);
      end = LINE.lastIndex;
      const fault = this.readLine(start, end);
      if (fault) this.problems.push({ line, ...fault, start: fault.start - start, end: fault.end - start });
    }
  }

  private readLine(start: number, end: number): Fault | undefined {
    const { source } = this;
    let first = start;
    while (first < end && !(this.scanned.marks[first] & SYLLABLE_START)) first++;
    if (first === end || !scriptAt(source, first)?.spaced) return this.readBoundaries(start, end);
    return this.parts.add(source.slice(start, end)) ? undefined : this.wholeLine(start, end, MESSAGES.parts);
  }

  private readBoundaries(start: number, end: number): Fault | undefined {
    const { source } = this;
    const { text, marks, syllables } = this.scanned;
    const entry: BoundaryEntry = { keys: [], wordStarts: 0 };
    const { keys } = entry;
    for (let offset = start; offset < end; offset++) {
      const mark = marks[offset];
      if (mark & SYLLABLE_START) {
        while (syllables.starts[this.row] !== offset) this.row++;
        if (mark & KIND_BITS) entry.wordStarts |= 1 << keys.length;
        if (keys.push(syllables.keys[this.row]) > MAX_ENTRY_SYLLABLES) return this.wholeLine(start, end, MESSAGES.long);
      } else if (source.charCodeAt(offset) === PLUS) {
        if (!this.addCut(entry, offset + 1)) return { start: offset, end: offset + 1, message: MESSAGES.plus };
      } else if (mark !== 0 && mark !== SPACE) {
        // Dictionaries close each headword with a shad, so one may end an entry.
        const closes = classAt(text, offset) === TERMINATOR && source.slice(offset + 1, end).trim() === '';
        if (keys.length === 0 || !closes) {
          return { start: offset, end: Math.min(tokenEnd(marks, offset), end), message: MESSAGES.stranger };
        }
      }
    }
    if (keys.length > 0) this.boundaries.add(entry);
    return undefined;
  }

  /** Returns whether a word can start at `offset`. */
  private addCut(entry: BoundaryEntry, offset: number): boolean {
    const { text, marks, syllables } = this.scanned;
    const { length } = entry.keys;
    if (length === 0) return false;
    if (marks[offset] & SYLLABLE_START) {
      entry.wordStarts |= 1 << length;
      return true;
    }
    const letter = innerLetters(text, syllables.starts[this.row]).indexOf(offset);
    if (letter >= 0) (entry.cuts ??= [])[length - 1] |= 1 << letter;
    return letter >= 0;
  }

  private wholeLine(start: number, end: number, message: string): Fault {
    return { start, end: start + this.source.slice(start, end).trimEnd().length, message };
  }
}
