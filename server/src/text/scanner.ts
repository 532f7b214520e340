import { BLANK, classAt, DIGIT, FOREIGN_LETTER, FOREIGN_SIGN, INVISIBLE, isLetter } from './characters';
import { LINE_BREAK, nextCharacter, TERMINATOR } from './characters';
import { FOREIGN, NUMBER, PUNCTUATION, SENTENCE_START, SPACE, WORD, type Segmentation } from './marks';
import type { Script } from './script';
import { scriptAt, syllableAt } from './scripts';
import { Syllables } from './syllables';
import { skipClosing } from './tibetanScript';

/** A text whose runs of syllables are each marked as one word, until a language cuts them. */
export interface Scan extends Segmentation {
  syllables: Syllables;
  /** The scripts of its runs. */
  scripts: Script[];
  /** A row's spelling, where rows are not whole syllables. */
  spell?: (row: number) => string;
}

/** The same text and marks with other rows. All scans have one shape, or V8 would compile their readers again. */
export function withRows(
  { text, marks, probabilities }: Segmentation,
  syllables: Syllables,
  scripts: Script[],
  spell?: Scan['spell'],
): Scan {
  return { text, marks, probabilities, syllables, scripts, spell };
}

export function spellingOfRow({ text, syllables, spell }: Scan, row: number): string {
  return spell?.(row) ?? syllableAt(text, syllables.starts[row]);
}

const DIGIT_SEPARATORS = '.,:/';
const APOSTROPHES = "'\u2019";
const UNITS_PER_ROW = 3;

function classInScript(text: string, offset: number): number {
  const own = classAt(text, offset);
  return own < DIGIT ? own : (scriptAt(text, offset)?.classAt?.(text, offset) ?? own);
}

function skipInvisible(text: string, start: number): number {
  let offset = start;
  while (classAt(text, offset) === INVISIBLE) offset = nextCharacter(text, offset);
  return offset;
}

function skipBlanks(text: string, start: number): number {
  let offset = skipInvisible(text, start);
  while (classAt(text, offset) === BLANK) offset = skipInvisible(text, offset + 1);
  return offset;
}

/** Reads a number or a word in another script. A mix of the two, such as "2nd" or "mp3", is a foreign word. */
function scanAlphanumeric(text: string, start: number, marks: Uint8Array): number {
  let kind = NUMBER;
  let previous = 0;
  let offset = start;
  for (; offset < text.length; offset = nextCharacter(text, offset)) {
    const next = classInScript(text, offset);
    const script = next === FOREIGN_LETTER ? scriptAt(text, offset) : undefined;
    if (script && !script.spaced) break;
    if (next === DIGIT || next === FOREIGN_LETTER) {
      if (next === FOREIGN_LETTER) kind = FOREIGN;
      previous = next;
    } else if (next !== FOREIGN_SIGN && next !== INVISIBLE) {
      const joiners = previous === DIGIT ? DIGIT_SEPARATORS : APOSTROPHES;
      if (!joiners.includes(text[offset]) || classInScript(text, skipInvisible(text, offset + 1)) !== previous) break;
    }
  }
  marks[start] = kind;
  return skipClosing(text, offset);
}

function skipSymbol(text: string, start: number): number {
  let offset = skipClosing(text, nextCharacter(text, start));
  while (classAt(text, offset) === FOREIGN_SIGN) offset = skipClosing(text, nextCharacter(text, offset));
  return offset;
}

/** A full stop that touches the next word, as in "bbs.bt", ends no sentence. */
function endsSentence(text: string, start: number, end: number): boolean {
  if (text[start] !== '.') return true;
  const next = classAt(text, end);
  return next !== FOREIGN_LETTER && next !== DIGIT;
}

/** Finds all that needs no model: tokens, syllables and sentences. It accepts any string. */
export function scan(text: string): Scan {
  const marks = new Uint8Array(text.length);
  const syllables = new Syllables(Math.ceil(text.length / UNITS_PER_ROW));
  const scripts: Script[] = [];
  let sentence = SENTENCE_START;
  let abbreviationEnd = -1;
  for (let start = 0, end; start < text.length; start = end) {
    const first = classInScript(text, start);
    const script = isLetter(first) || first === FOREIGN_LETTER ? scriptAt(text, start) : undefined;
    if (script) {
      if (!scripts.includes(script)) scripts.push(script);
      end = script.scanRun(text, start, marks, syllables);
      marks[start] |= WORD | sentence;
      const lastSyllable = syllables.starts[syllables.length - 2];
      sentence = classAt(text, end) === BLANK && script.endsSentence?.(text, lastSyllable, end) ? SENTENCE_START : 0;
      if (script.isAbbreviation && text.startsWith('.', end) && script.isAbbreviation(text, start, end))
        abbreviationEnd = end;
    } else if (first === DIGIT || first === FOREIGN_LETTER) {
      end = scanAlphanumeric(text, start, marks);
      marks[start] |= sentence;
      sentence = 0;
    } else if (first === LINE_BREAK) {
      end = start + (text.startsWith('\r\n', start) ? 2 : 1);
      marks[start] = SPACE;
      sentence = SENTENCE_START;
    } else if (first === BLANK || first === INVISIBLE) {
      end = skipBlanks(text, start);
      marks[start] = SPACE;
    } else {
      end = skipSymbol(text, start);
      marks[start] = PUNCTUATION;
      if (first === TERMINATOR && start !== abbreviationEnd && endsSentence(text, start, end))
        sentence = SENTENCE_START;
    }
  }
  return withRows({ text, marks }, syllables, scripts);
}
