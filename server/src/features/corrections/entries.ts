// Turns "join here" and "split here" into lines of a word list.
import { TshegError } from '../../errors';
import { KIND_BITS, SYLLABLE_START, tokenEnd, WORD } from '../../text/marks';
import { scan } from '../../text/scanner';
import { spellingAt } from '../../text/syllables';
import { readNearby, tokenStart, wordAt } from '../document/navigation';
import type { Excerpt, Revision } from '../document/revision';
import type { Span } from '../span';
import { MAX_ENTRY_SYLLABLES, type WordList } from '../wordList';

export type CorrectionKind = 'join' | 'split';

const TSHEG = '\u0f0b';
const VISARGA = '\u0f7f';
/** No selection that is longer can be one word. */
const LONGEST_SELECTION = 4096;

/** The words to correct, and the boundaries between their syllables that are to change. */
interface Change {
  span: Span;
  flipped: number[];
}

const isWord = (mark: number): boolean => (mark & KIND_BITS) === WORD;

function syllablesIn(marks: Uint8Array, { start, end }: Span): number[] {
  const starts: number[] = [];
  for (let offset = start; offset < end; offset++) if (marks[offset] & SYLLABLE_START) starts.push(offset);
  return starts;
}

function nearest(offsets: number[], cursor: number): number | undefined {
  return offsets.toSorted((a, b) => Math.abs(a - cursor) - Math.abs(b - cursor) || b - a)[0];
}

function joinChange(marks: Uint8Array, selection: Span): Change {
  const joinsWords = (offset: number): boolean =>
    offset > 0 && isWord(marks[offset]) && isWord(marks[tokenStart(marks, offset - 1)]);
  const inside = syllablesIn(marks, { ...selection, start: selection.start + 1 }).filter((at) => isWord(marks[at]));
  const word = wordAt(marks, selection.start);
  const joint = word && nearest([word.start, word.end].filter(joinsWords), (selection.start + selection.end) / 2);
  const flipped = inside.length > 0 || joint === undefined ? inside : [joint];
  if (flipped.length === 0 || !flipped.every(joinsWords)) {
    throw new TshegError('Put the cursor between two words, or select them. No space or mark may stand between them.');
  }
  return { flipped, span: { start: tokenStart(marks, flipped[0] - 1), end: tokenEnd(marks, Math.max(...flipped)) } };
}

/** A selection that starts inside a word splits there, and so does one that ends inside it. */
function splitChange(marks: Uint8Array, { start, end }: Span): Change {
  const span = wordAt(marks, start);
  const gaps = span ? syllablesIn(marks, span).slice(1) : [];
  if (!span || gaps.length === 0) throw new TshegError('Put the cursor inside a word of two or more syllables.');
  const inside = [start, end].filter((offset) => offset > span.start && offset < span.end);
  return { span, flipped: (inside.length > 0 ? inside : [start]).map((offset) => nearest(gaps, offset) as number) };
}

/** A longer entry would win over the new one, which therefore takes in the words of any such entry. */
function outrankingSpan({ text, marks }: Excerpt, { span, flipped }: Change, wordList?: WordList): Span {
  const { syllables } = scan(text);
  const rows = flipped.map((offset) => syllables.starts.indexOf(offset));
  const length = syllablesIn(marks, span).length;
  let { start, end } = span;
  wordList?.forEachMatch(syllables, (from, to) => {
    if (to - from <= length || !rows.some((row) => row >= from && row <= to)) return;
    start = Math.min(start, tokenStart(marks, syllables.starts[from]));
    end = Math.max(end, tokenEnd(marks, syllables.starts[to - 1]));
  });
  return { start, end };
}

/** The line that makes a correction at a cursor or a selection. Where none can be made, it throws the reason. */
export async function entryFor(
  revision: Revision,
  kind: CorrectionKind,
  selection: Span,
  wordList?: WordList,
): Promise<string> {
  const tooLong = new TshegError(`A correction can take in at most ${MAX_ENTRY_SYLLABLES} syllables.`);
  if (selection.end - selection.start > LONGEST_SELECTION) throw tooLong;
  const excerpt = await readNearby(revision, selection);
  const { start, text, marks } = excerpt;
  const local = { start: selection.start - start, end: selection.end - start };
  const change = (kind === 'join' ? joinChange : splitChange)(marks, local);
  const syllables = syllablesIn(marks, outrankingSpan(excerpt, change, wordList));
  if (syllables.length > MAX_ENTRY_SYLLABLES) throw tooLong;
  return syllables
    .map((offset) => {
      const spelling = spellingAt(text, offset);
      const startsWord = isWord(marks[offset]) !== change.flipped.includes(offset);
      return (startsWord ? ' ' : '') + spelling + (spelling.endsWith(VISARGA) ? '' : TSHEG);
    })
    .join('')
    .trimStart();
}
