import { classAt, TERMINATOR } from '../text/characters';
import { KIND_BITS, SPACE, SYLLABLE_START, tokenEnd, UNSURE, WORD } from '../text/marks';
import { scan, type Scan } from '../text/scanner';
import { BREAK, type Syllables } from '../text/syllables';
import { NO_NODE, ROOT, SyllableTrie } from './corrections/syllableTrie';

export const MAX_ENTRY_SYLLABLES = 30;
const ENTRY_BITS = 25;
const COMMENT = /#[^\r\n]*/g;
const LINE = /[^\r\n]*(?:\r\n?|\n)?/gy;

/** A line that was skipped. Its number counts from zero, and `start` and `end` are offsets into it. */
export interface WordListProblem {
  line: number;
  start: number;
  end: number;
  message: string;
}

/**
 * The writer's corrections, which win over the model. Where matches overlap, each boundary follows the longest one
 * that touches it, and then the latest entry, so that no match has an effect beyond its own ends.
 */
export class WordList {
  /** How many syllables on either side of a boundary can change it. */
  reach = 0;
  private readonly trie: SyllableTrie;
  /** For each entry, counted from one, a bit for each syllable that starts a word. */
  private readonly wordStarts = [0];

  constructor(syllableCapacity: number) {
    this.trie = new SyllableTrie(syllableCapacity);
  }

  add(keys: number[], wordStarts: number): void {
    this.trie.set(keys, this.wordStarts.push(wordStarts | (1 << keys.length)) - 1);
    this.reach = Math.max(this.reach, keys.length);
  }

  /** Calls `visit` with each match's first row, the row after its last, and its entry. */
  forEachMatch({ starts, keys, length }: Syllables, visit: (from: number, to: number, entry: number) => void): void {
    const { trie } = this;
    for (let from = 1; from < length; from++) {
      for (let row = from, node = ROOT; starts[row] !== BREAK; row++) {
        node = trie.child(node, keys[row]);
        if (node === NO_NODE) break;
        const entry = trie.value(node);
        if (entry !== 0) visit(from, row + 1, entry);
        if (!trie.hasChildren(node)) break;
      }
    }
  }

  apply({ marks, probabilities, syllables }: Scan): void {
    if (this.reach === 0) return;
    const { starts } = syllables;
    const ranks = new Int32Array(syllables.length);
    this.forEachMatch(syllables, (from, to, entry) => {
      const rank = ((to - from) << ENTRY_BITS) | entry;
      for (let row = from, bits = this.wordStarts[entry]; row <= to; row++, bits >>= 1) {
        const start = starts[row];
        if (start === BREAK || rank < ranks[row]) continue;
        ranks[row] = rank;
        marks[start] = (marks[start] & ~(KIND_BITS | UNSURE)) | ((bits & 1) * WORD);
        if (probabilities) probabilities[start] = bits & 1;
      }
    });
  }
}

/** Dictionaries close each headword with a shad, so one may end an entry. */
function closesEntry(text: string, offset: number, lineEnd: number): boolean {
  return classAt(text, offset) === TERMINATOR && text.slice(offset + 1, lineEnd).trim() === '';
}

/** Reads any text. A bad line is reported and skipped, and the others still apply. */
export function parseWordList(source: string): { wordList: WordList; problems: WordListProblem[] } {
  const { text, marks, syllables } = scan(source.replace(COMMENT, (comment) => ' '.repeat(comment.length)));
  const wordList = new WordList(syllables.length);
  const problems: WordListProblem[] = [];
  let row = 0;
  for (let line = 0, lineStart = 0, lineEnd; lineStart < text.length; line++, lineStart = lineEnd) {
    LINE.lastIndex = lineStart;
    LINE.test(text);
    lineEnd = LINE.lastIndex;
    const keys: number[] = [];
    let wordStarts = 0;
    let stranger = -1;
    for (let offset = lineStart; offset < lineEnd; offset++) {
      const mark = marks[offset];
      if (mark & SYLLABLE_START) {
        while (syllables.starts[row] !== offset) row++;
        if (mark & KIND_BITS) wordStarts |= 1 << keys.length;
        keys.push(syllables.keys[row]);
      } else if (stranger < 0 && mark !== 0 && mark !== SPACE) {
        if (keys.length === 0 || !closesEntry(text, offset, lineEnd)) stranger = offset;
      }
    }
    if (stranger >= 0) {
      const message = 'An entry holds only syllables and spaces, so this line is skipped. Start a comment with #.';
      problems.push({ line, start: stranger - lineStart, end: tokenEnd(marks, stranger) - lineStart, message });
    } else if (keys.length > MAX_ENTRY_SYLLABLES) {
      const message = `An entry has at most ${MAX_ENTRY_SYLLABLES} syllables, so this line is skipped.`;
      problems.push({ line, start: 0, end: text.slice(lineStart, lineEnd).trimEnd().length, message });
    } else if (keys.length > 0) {
      wordList.add(keys, wordStarts);
    }
  }
  return { wordList, problems };
}
