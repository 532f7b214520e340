// What a cursor or a selection asks to have split or joined.
import { LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import { readNearby, wordAt } from '../document/navigation';
import type { Excerpt, Revision } from '../document/revision';
import type { Span } from '../span';
import { CompoundError, hasCompounds } from './compounds';
import { inflectedNamesIn, markedPartsIn } from './inText';

/** No selection that is longer can be one word. */
const LONGEST_SELECTION = 256;
/** A name in Latin letters says nothing of the language. */
const OWN_LETTER = /(?!\p{Script=Latin})\p{L}/u;

export interface Target extends Span {
  text: string;
  language: Language;
}

function nothingHere(): CompoundError {
  const names = LANGUAGES.filter(hasCompounds).map(({ name }) => name);
  return new CompoundError(
    `Put the cursor in a ${names.join(' or ')} word. If this is one, choose the file's language.`,
  );
}

/** Runs `find` on the text near a selection, less the spaces at its ends, with offsets into that text. */
async function locate(
  revision: Revision,
  selection: Span,
  find: (excerpt: Excerpt, selection: Span) => Span | undefined,
): Promise<Target> {
  if (selection.end - selection.start > LONGEST_SELECTION) throw new CompoundError('Select one word, or its parts.');
  const excerpt = await readNearby(revision, selection);
  const [from, to] = [selection.start - excerpt.start, selection.end - excerpt.start];
  const selected = excerpt.text.slice(from, to);
  const start = to - selected.trimStart().length;
  const found = find(excerpt, { start, end: start + selected.trim().length });
  const text = found ? excerpt.text.slice(found.start, found.end) : '';
  const first = excerpt.start + (found?.start ?? 0);
  const language = found && (await revision.languageAt(first + Math.max(text.search(OWN_LETTER), 0)));
  if (!hasCompounds(language)) throw nothingHere();
  if (/[\r\n]/u.test(text)) throw new CompoundError('Select the parts on one line.');
  return { start: first, end: first + text.length, text, language };
}

function inflectedNameAt(excerpt: Excerpt, cursor: number): Span | undefined {
  return LANGUAGES.filter(hasCompounds)
    .flatMap(({ script }) => inflectedNamesIn(excerpt, script))
    .find(({ start, end }) => start <= cursor && cursor <= end);
}

/** The word that holds a cursor or a selection. */
export function wordWithParts(revision: Revision, selection: Span): Promise<Target> {
  return locate(revision, selection, (excerpt, { start, end }) => {
    const word = wordAt(excerpt.marks, start) ?? inflectedNameAt(excerpt, start);
    if (word && end > word.end) throw new CompoundError('Select one word, or put the cursor in it.');
    return word;
  });
}

/** The two words, with one space between them, that meet nearest to a cursor. */
function neighbours({ text, marks }: Excerpt, cursor: number): Span | undefined {
  const word = wordAt(marks, cursor);
  if (!word) return undefined;
  const before = text[word.start - 1] === ' ' ? wordAt(marks, word.start - 1) : undefined;
  const after = text[word.end] === ' ' ? wordAt(marks, word.end + 1) : undefined;
  if (before && (!after || cursor - word.start < word.end - cursor)) return { start: before.start, end: word.end };
  if (!after) throw new CompoundError('Put the cursor between two parts, or select them.');
  return { start: word.start, end: after.end };
}

/** The words that a selection touches. For a cursor, the parts around it: those joined by plus signs, or else two words. */
export function partsAt(revision: Revision, selection: Span): Promise<Target> {
  return locate(revision, selection, (excerpt, { start, end }) => {
    const { text, marks } = excerpt;
    if (start < end) {
      const [first, last] = [wordAt(marks, start), wordAt(marks, end - 1)];
      return { start: Math.min(first?.start ?? start, start), end: Math.max(last?.end ?? end, end) };
    }
    return (
      markedPartsIn(text).find((parts) => parts.start <= start && start <= parts.end) ?? neighbours(excerpt, start)
    );
  });
}
