import { TshegError } from '../../errors';
import { KIND_BITS, tokenEnd, WORD } from '../../text/marks';
import { scan } from '../../text/scanner';
import { rowsByLanguage } from '../languageRows';
import { readBy, type MarkupRule } from '../prose';
import type { Segmented } from '../segmenter';
import { sliceSegmentation, spansIn, type Span } from '../span';
import type { Revision } from './revision';
import { survey } from '../survey';

const PASSAGE_LENGTH = 16_000;
/** Enough to find the start of the token that a selection starts in. */
const TOKEN_MARGIN = 1024;

async function readPassage(revision: Revision, span: Span): Promise<Segmented> {
  const excerpt = await revision.read({ start: Math.max(0, span.start - TOKEN_MARGIN), end: span.end });
  const { text, marks } = sliceSegmentation(excerpt, span.start - excerpt.start, span.end - excerpt.start);
  const languages = await revision.languageMap(span);
  const { refusal } = survey(text, languages);
  revision.check();
  if (refusal) {
    throw new TshegError(`Line ${revision.text.positionAt(span.start + refusal.start).line + 1}: ${refusal.message}`);
  }
  const scanned = scan(text);
  // A selection can start among a letter's signs. Those are then no word, and the rest of theirs is one.
  if ((marks[0] & KIND_BITS) === WORD && (scanned.marks[0] & KIND_BITS) !== WORD) {
    marks.set(scanned.marks.subarray(0, tokenEnd(scanned.marks, 0) + 1));
  }
  return { text, marks, languages, rows: rowsByLanguage({ ...scanned, marks }, languages) };
}

/**
 * A selection as a text of its own, for a format: in passages that are cut at line ends, each with its offset.
 * A selection that lies inside a link's target or code is plain text.
 */
export async function* passagesOf(
  revision: Revision,
  span: Span,
  rule?: MarkupRule,
): AsyncGenerator<[Segmented, number]> {
  const { text } = revision;
  const touched = rule ? spansIn(await revision.markup(), span) : [];
  const markup = touched.filter(({ start, end }) => start > span.start || end < span.end);
  for (let start = span.start, end; start < span.end; start = end) {
    await revision.pause();
    revision.check();
    const { line } = text.positionAt(Math.min(start + PASSAGE_LENGTH, span.end));
    end = Math.min(text.lineSpan(line + 1).start, span.end);
    const passage = await readPassage(revision, { start, end });
    yield [rule ? readBy(rule, passage, markup, start) : passage, start];
  }
}
