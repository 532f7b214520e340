// Turns "join here" and "split here" into lines of a word list.
import { TshegError } from '../../errors';
import type { Fusion, Language } from '../../languages/language';
import { isFused, KIND_BITS, SYLLABLE_START, tokenEnd, tokenStart, WORD } from '../../text/marks';
import { scan } from '../../text/scanner';
import { closed } from '../../text/script';
import { syllableAt } from '../../text/scripts';
import { readNearby, wordAt } from '../document/navigation';
import type { Excerpt, Revision } from '../document/revision';
import type { Span } from '../span';
import { parseWordList, type WordList } from '../wordList';
import { innerLetters } from './fusedWords';
import { MAX_ENTRY_SYLLABLES } from './listReader';

export type CorrectionKind = 'join' | 'split';

/** No selection that is longer can be one word. */
const LONGEST_SELECTION = 4096;
const TOO_LONG = `A correction can take in at most ${MAX_ENTRY_SYLLABLES} syllables.`;

/** The words to correct, and the places in them where a word is to start, or to start no longer. */
interface Change {
  span: Span;
  flipped: number[];
}

const isWord = (mark: number): boolean => (mark & KIND_BITS) === WORD;
const isSyllable = (mark: number): boolean => (mark & SYLLABLE_START) !== 0;

function offsetsIn(marks: Uint8Array, { start, end }: Span, test: (mark: number) => boolean): number[] {
  const offsets: number[] = [];
  for (let offset = start; offset < end; offset++) if (test(marks[offset])) offsets.push(offset);
  return offsets;
}

function nearest(offsets: number[], cursor: number): number | undefined {
  return offsets.toSorted((a, b) => Math.abs(a - cursor) - Math.abs(b - cursor) || b - a)[0];
}

function joinChange({ marks }: Excerpt, selection: Span): Change {
  const joinsWords = (offset: number): boolean =>
    offset > 0 && isWord(marks[offset]) && isWord(marks[tokenStart(marks, offset - 1)]);
  const inside = offsetsIn(marks, { ...selection, start: selection.start + 1 }, isWord);
  const word = wordAt(marks, selection.start);
  const joint = word && nearest([word.start, word.end].filter(joinsWords), (selection.start + selection.end) / 2);
  const flipped = inside.length > 0 || joint === undefined ? inside : [joint];
  if (flipped.length === 0 || !flipped.every(joinsWords)) {
    throw new TshegError('Put the cursor between two words, or select them. No space or mark may stand between them.');
  }
  return { flipped, span: { start: tokenStart(marks, flipped[0] - 1), end: tokenEnd(marks, Math.max(...flipped)) } };
}

/** A selection that starts inside a word splits there, and so does one that ends inside it. */
function splitChange({ text, marks }: Excerpt, { start, end }: Span, fusion?: Fusion): Change {
  const span = wordAt(marks, start) ?? { start, end: start };
  const syllables = offsetsIn(marks, span, isSyllable);
  const particles = (isFused(marks[span.start]) ? [span.start, ...syllables] : syllables)
    .flatMap((syllable) => innerLetters(text, syllable))
    .filter((offset) => offset < span.end && fusion?.isParticle(syllableAt(text.slice(offset, span.end), 0)));
  const between = syllables.filter((offset) => offset > span.start);
  // Many syllables only seem to end in a particle, so a gap between two is the likelier wish.
  const gaps = between.length > 0 ? between : particles;
  if (gaps.length === 0) throw new TshegError('Put the cursor inside a word of two or more syllables.');
  const inside = [start, end].filter((offset) => offset > span.start && offset < span.end);
  const snap = (offset: number): number => (particles.includes(offset) ? offset : (nearest(gaps, offset) as number));
  return { span, flipped: (inside.length > 0 ? inside : [start]).map(snap) };
}

/** An entry has whole words and whole syllables. */
function widened(marks: Uint8Array, span: Span): Span {
  let start = tokenStart(marks, span.start);
  let end = tokenEnd(marks, span.end - 1);
  while (start > 0 && isFused(marks[start])) start = tokenStart(marks, start - 1);
  while (isFused(marks[end])) end = tokenEnd(marks, end);
  return { start, end };
}

/** A longer entry would win over the new one, which therefore takes in the words of any such entry. */
function outrankingSpan(excerpt: Excerpt, change: Change, wordList?: WordList, fusion?: Fusion): Span {
  const { text, marks } = excerpt;
  const scanned = { ...scan(text), marks };
  const { starts } = scanned.syllables;
  let span = widened(marks, change.span);
  const { length } = offsetsIn(marks, span, isSyllable);
  wordList?.boundaries.forEachMatch(scanned, fusion, (from, to) => {
    if (to - from <= length) return;
    const match = widened(marks, { start: starts[from], end: starts[to - 1] + 1 });
    if (!change.flipped.some((offset) => offset >= starts[from] && offset <= match.end)) return;
    span = { start: Math.min(span.start, match.start), end: Math.max(span.end, match.end) };
  });
  return span;
}

function spell({ text, marks }: Excerpt, span: Span, flipped: number[], { script, fusion }: Language): string {
  const syllables = offsetsIn(marks, span, isSyllable);
  if (syllables.length > MAX_ENTRY_SYLLABLES) throw new TshegError(TOO_LONG);
  const startsWord = (offset: number): boolean => isWord(marks[offset]) !== flipped.includes(offset);
  const spelled = syllables.map((start, index) => {
    const cuts = [start, ...(fusion ? innerLetters(text, start).filter(startsWord) : [])];
    const spelling = cuts.map((cut, at) => syllableAt(text.slice(cut, cuts[at + 1]), 0)).join('+');
    return (index > 0 && startsWord(start) ? ' ' : '') + closed(spelling, script);
  });
  return spelled.join('');
}

/** Where syllables repeat, an entry can lose to its own match further left. */
function takesEffect(entry: string, { text, marks }: Excerpt, flipped: number[], language: Language): boolean {
  const corrected = { ...scan(text), marks: marks.slice() };
  parseWordList(entry).wordList.apply(corrected, language);
  return flipped.every((offset) => isWord(corrected.marks[offset]) !== isWord(marks[offset]));
}

/** The line that makes a correction at a cursor or a selection. Where none can be made, it throws the reason. */
export async function entryFor(
  revision: Revision,
  kind: CorrectionKind,
  selection: Span,
  wordList?: WordList,
): Promise<string> {
  if (selection.end - selection.start > LONGEST_SELECTION) throw new TshegError(TOO_LONG);
  const excerpt = await readNearby(revision, selection);
  const { start, marks } = excerpt;
  const local = { start: selection.start - start, end: selection.end - start };
  const word = wordAt(marks, local.start)?.start ?? offsetsIn(marks, local, isWord).at(0);
  const language = word === undefined ? undefined : await revision.languageAt(start + word);
  if (!language) throw new TshegError('Put the cursor in one of the words that Tsheg has found.');
  if (language.script.spaced) {
    throw new TshegError(`Spaces part ${language.name} words. Use Split Compound or Join into Compound.`);
  }
  const change = kind === 'join' ? joinChange(excerpt, local) : splitChange(excerpt, local, language.fusion);
  for (let span = outrankingSpan(excerpt, change, wordList, language.fusion); ;) {
    const entry = spell(excerpt, span, change.flipped, language);
    if (takesEffect(entry, excerpt, change.flipped, language)) return entry;
    if (span.start === 0 || !isWord(marks[tokenStart(marks, span.start - 1)])) {
      throw new TshegError('The word list cannot hold this correction. Check the spelling here.');
    }
    span = widened(marks, { ...span, start: span.start - 1 });
  }
}
