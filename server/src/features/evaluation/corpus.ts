import { TshegError } from '../../errors';
import type { Fusion } from '../../languages/language';
import { SYLLABLE_START, WORD } from '../../text/marks';
import { scan, type Scan } from '../../text/scanner';
import { syllableAt } from '../../text/scripts';
import { SPACE_MARK } from '../formats/labelled';
import { fileLines } from '../lines';

const TAGGED_LINE = /^([^\t]*?)(?<![\t ])[\t ]+(beg|mid|end|single)\s*$/u;
const TAG_COLUMN = /\t(?:beg|mid|end|single)[\t ]*$/imu;
/** As a spreadsheet may save it: with other columns, in another order, or parted otherwise. */
const TAG_FIELD = /(?:^|[\t,;"])(?:beg|mid|end|single)(?:[\t,;"]|\s*$)/iu;
/** As `segment` and `tag` write by default. Read as punctuation, a separator would give the model every answer. */
const SEPARATED_WORDS = /[\u0f0b-\u0fbc\u1000-\u103f][/|_]+\p{L}/u;
const OPEN_END = /[\u0f40-\u0f7e\u0f80-\u0fbc]$/u;
const LETTER_START = /^[\u0f00\u0f40-\u0f6c]/u;

/** A sentence as pieces of its running text, each of which starts a word. */
type Sentence = string[];

function isUsual(pattern: RegExp, lines: string[]): boolean {
  const filled = lines.filter((line) => line.trim() !== '');
  return filled.filter((line) => pattern.test(line)).length > filled.length / 2;
}

function readSegmented(lines: string[], name: string): Sentence[] {
  if (isUsual(SEPARATED_WORDS, lines)) {
    const line = lines.findIndex((text) => SEPARATED_WORDS.test(text)) + 1;
    throw new TshegError(`${name}:${line}: expected spaces between the words, as segment --format corpus writes them`);
  }
  return lines.map((line) => (line.match(/\S+/gu) ?? []).map((word) => (word === SPACE_MARK ? ' ' : word)));
}

function readTagged(lines: string[], name: string): Sentence[] {
  const sentences: Sentence[] = [[]];
  lines.forEach((line, index) => {
    if (line.trim() === '') return sentences.push([]);
    const [, syllable, tag] = TAGGED_LINE.exec(line) ?? [];
    if (!tag) throw new TshegError(`${name}:${index + 1}: expected a syllable, a tab, and beg, mid or end`);
    const words = sentences[sentences.length - 1];
    if (words.length > 0 && (tag === 'mid' || tag === 'end')) words[words.length - 1] += syllable;
    else words.push(syllable === SPACE_MARK ? ' ' : syllable);
  });
  return sentences;
}

/** Two words that would run into one syllable were parted by a space in the original, unless the second is fused. */
function keepApart(words: Sentence, fusion?: Fusion): Sentence {
  const standsAlone = (word = ''): boolean => LETTER_START.test(word) && !fusion?.isParticle(syllableAt(word, 0));
  return words.map((word, index) => (OPEN_END.test(word) && standsAlone(words[index + 1]) ? `${word} ` : word));
}

/**
 * Reads a labelled corpus, in the segmented format or as syllables and tags, into its running text, a sentence a
 * line, marked with the corpus's words.
 */
export function readCorpus(content: string, name: string, fusion?: Fusion): Scan {
  const lines = fileLines(content);
  // A header or a title must be refused at its line, and not make the tags pass for words.
  const isTagged =
    TAGGED_LINE.test(lines.find((line) => line.trim() !== '') ?? '') ||
    TAG_COLUMN.test(content) ||
    isUsual(TAG_FIELD, lines);
  const sentences = isTagged ? readTagged(lines, name) : readSegmented(lines, name);
  const pieces = sentences.filter((words) => words.length > 0).flatMap((words) => [...keepApart(words, fusion), '\n']);
  const gold = scan(pieces.join(''));
  let offset = 0;
  for (const piece of pieces) {
    const letter = offset + Math.max(piece.search(/\p{L}/u), 0);
    const isFused = fusion && gold.marks[letter] === 0 && LETTER_START.test(piece);
    if (isFused || gold.marks[letter] & SYLLABLE_START) gold.marks[letter] |= WORD;
    offset += piece.length;
  }
  return gold;
}
