import type { Piece } from '../../languages/language';
import { classAt, LINE_BREAK } from '../../text/characters';
import { KIND_BITS, SENTENCE_START, SPACE, startsWord, tokenEnd, tokenStart, UNSURE, WORD } from '../../text/marks';
import { wordKey } from '../statistics';
import type { Span } from '../span';
import { formOf } from '../wordForm';
import type { Excerpt, Revision } from './revision';

/** How far from an offset its word, phrase and sentence are looked for. */
const NEARBY = 4096;

export function readNearby(revision: Revision, span: Span): Promise<Excerpt> {
  return revision.read(revision.text.around(span, NEARBY));
}

/** The word at a cursor, or else the one that ends there. There is none in another script. */
export function wordAt(marks: Uint8Array, cursor: number): Span | undefined {
  for (const offset of [cursor, cursor - 1]) {
    if (offset < 0 || offset >= marks.length) continue;
    const start = tokenStart(marks, offset);
    if ((marks[start] & KIND_BITS) === WORD) return { start, end: tokenEnd(marks, start) };
    if (startsWord(marks[start])) break;
  }
  return undefined;
}

/** Widens a span a token at a time, until the token at an edge is the last that may be taken. */
function widen(marks: Uint8Array, span: Span, stopsBefore: Stop, stopsAfter: Stop): Span {
  let { start, end } = span;
  while (start > 0 && !stopsBefore(start)) start = tokenStart(marks, start - 1);
  while (end < marks.length && !stopsAfter(end)) end = tokenEnd(marks, end);
  while ((marks[tokenStart(marks, end - 1)] & KIND_BITS) === SPACE) end = tokenStart(marks, end - 1);
  return { start, end };
}
type Stop = (edge: number) => boolean;

/** The word at a cursor, its phrase and its sentence, without repeats. */
export async function spansAround(revision: Revision, cursor: number): Promise<Span[]> {
  const { start, text, marks } = await readNearby(revision, { start: cursor, end: cursor });
  const word = wordAt(marks, cursor - start);
  if (!word) return [];
  const startsSentence: Stop = (edge) => (marks[edge] & SENTENCE_START) !== 0;
  const phrase = widen(
    marks,
    word,
    (edge) => !startsWord(marks[tokenStart(marks, edge - 1)]),
    (edge) => !startsWord(marks[edge]),
  );
  const endsSentence: Stop = (edge) => startsSentence(edge) || classAt(text, edge) === LINE_BREAK;
  const sentence = widen(marks, phrase, startsSentence, endsSentence);
  return [word, phrase, sentence]
    .filter((span, index, all) => index === 0 || span.start < all[index - 1].start || span.end > all[index - 1].end)
    .map((span) => ({ start: start + span.start, end: start + span.end }));
}

/** The pieces that stems are made of, where they are asked for. */
export function stemPieces(revision: Revision, span: Span, byStem: boolean): Promise<Piece[]> {
  return revision.tags(span, byStem ? ['role'] : []);
}

/** The whole-word matches inside a span, however each is typed. By stem, `word` is one. */
export async function occurrencesOf(
  revision: Revision,
  word: string,
  byStem = false,
  within = revision.whole,
): Promise<Span[]> {
  const key = wordKey(word);
  const matches = new Map<string, boolean>();
  const found: Span[] = [];
  for await (const piece of revision.pieces(within)) {
    // One unit more shows whether the last word ends with the piece.
    const { start, text, marks } = await revision.read({ ...piece, end: revision.text.around(piece, 1).end });
    const tags = await stemPieces(revision, piece, byStem);
    for (let from = 0, to; from < text.length; from = to) {
      to = tokenEnd(marks, from);
      if (!startsWord(marks[from]) || start + to > piece.end) continue;
      const typed = formOf({ text, marks }, { start: from, end: to }, tags);
      let isMatch = matches.get(typed);
      if (isMatch === undefined) matches.set(typed, (isMatch = wordKey(typed) === key));
      if (isMatch) found.push({ start: start + from, end: start + to });
    }
  }
  revision.check();
  return found;
}

async function firstUnsure(revision: Revision, span: Span): Promise<number | undefined> {
  for await (const piece of revision.pieces(span)) {
    const index = (await revision.read(piece)).marks.findIndex((mark) => (mark & UNSURE) !== 0);
    if (index >= 0) return piece.start + index;
  }
  return undefined;
}

/** The first unsure boundary after a cursor, going round the end of the document. */
export async function nextUnsure(revision: Revision, cursor: number): Promise<number | undefined> {
  const end = revision.text.length;
  const after = Math.min(cursor + 1, end);
  return (await firstUnsure(revision, { start: after, end })) ?? firstUnsure(revision, { start: 0, end: after });
}
