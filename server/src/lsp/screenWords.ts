import type { Range } from 'vscode-languageserver/node';
import { remainsOf } from '../features/corrections/fusedWords';
import type { Excerpt } from '../features/document/revision';
import { survey } from '../features/survey';
import { mergeSpans, type Span } from '../features/span';
import type { Fusion } from '../languages/language';
import { TOKEN_FUSED, TOKEN_ODD, TOKEN_PUNCTUATION, TOKEN_WORD, type LineWords, type Viewport } from '../protocol';
import { isFused, KIND_BITS, PUNCTUATION, SPACE, tokenEnd, tokenStart, UNSURE, WORD } from '../text/marks';
import type { Snapshot } from './snapshot';

// All in UTF-16 units, apart from the lines.
const SCROLL_MARGIN = 1500;
const CURSOR_MARGIN = 500;
const PHRASE_MARGIN = 1024;
const SCREEN_LENGTH = 30_000;
const SCREEN_LINES = 500;
/** VS Code draws no more of a line that is not wrapped. */
const DRAWN_LENGTH = 10_000;
const LEAST_DRAWN_LENGTH = 1000;

/** Lines that are not wrapped count as visible to their ends, though only their starts can be. */
function drawnSpans(snapshot: Snapshot, range: Range): Span[] {
  const { text } = snapshot.revision;
  const span = snapshot.spanOf(range);
  if (span.end - span.start <= DRAWN_LENGTH) return [text.around(span, SCROLL_MARGIN)];
  const first = text.positionAt(span.start).line;
  const lines = Math.min(text.positionAt(span.end).line - first + 1, SCREEN_LINES);
  const share = Math.min(Math.max(Math.floor(SCREEN_LENGTH / lines), LEAST_DRAWN_LENGTH), DRAWN_LENGTH);
  return Array.from({ length: lines }, (_, index) => {
    const line = text.lineSpan(first + index);
    const start = Math.max(line.start, span.start);
    return text.around({ start, end: Math.min(line.end, start + share) }, 1);
  });
}

type Tokens = Pick<LineWords, 'tokens' | 'unsure' | 'remains'>;

/** The tokens of one line, from `from` to `to` in the excerpt. The line's own start is at `origin`. */
function encode(excerpt: Excerpt, from: number, to: number, origin: number, fusion?: Fusion): Tokens {
  const { marks } = excerpt;
  const line: Tokens = { tokens: [], unsure: [] };
  let odd = 0;
  for (let start = Math.max(origin, 0), end; start < to; start = end) {
    end = tokenEnd(marks, start);
    const kind = marks[start] & KIND_BITS;
    let flags = kind === WORD ? TOKEN_WORD | odd : kind === PUNCTUATION ? TOKEN_PUNCTUATION : odd;
    odd = kind === SPACE || kind === PUNCTUATION ? 0 : odd ^ TOKEN_ODD;
    if (start < from || kind === SPACE || kind === 0) continue;
    if (fusion && isFused(marks[start])) {
      flags |= TOKEN_FUSED;
      (line.remains ??= []).push(remainsOf(excerpt, start, end, fusion));
    }
    line.tokens.push(start - origin, end - start, flags);
  }
  for (let offset = from; offset < to; offset++) if (marks[offset] & UNSURE) line.unsure.push(offset - origin);
  return line;
}

async function addLines(snapshot: Snapshot, span: Span, lines: LineWords[]): Promise<void> {
  const { revision } = snapshot;
  const window = revision.text.around(span, PHRASE_MARGIN);
  // In a phrase too long to see the start of, colours count from a place that scrolling seldom moves.
  const excerpt = await revision.read({ ...window, start: window.start - (window.start % PHRASE_MARGIN) });
  const { text, marks } = excerpt;
  const map = await revision.languageMap({ start: excerpt.start, end: window.end });
  const first = tokenStart(marks, Math.min(span.start - excerpt.start, marks.length - 1));
  const last = tokenEnd(marks, span.end - excerpt.start - 1);
  const lastLine = snapshot.positionAt(span.end).line;
  for (let { line } = snapshot.positionAt(span.start); line <= lastLine; line++) {
    const { start, end } = revision.text.lineSpan(line);
    const origin = start - excerpt.start;
    const previous = lines.at(-1);
    const from = Math.max(first, origin + (previous?.line === line ? previous.end : 0));
    const to = Math.min(last, end - excerpt.start);
    if (from > to || (from === to && start < end)) continue;
    const seen = Math.max(origin, 0);
    const { languages } = survey(text.slice(seen, end - excerpt.start), map, seen);
    const fusion = languages.find((language) => language.fusion)?.fusion;
    const words = languages.length > 0 ? encode(excerpt, from, to, origin, fusion) : { tokens: [], unsure: [] };
    lines.push({ line, language: languages.at(0)?.code, start: from - origin, end: to - origin, ...words });
  }
}

/** The words on screen and around the cursors. */
export async function screenWords(snapshot: Snapshot, { visible, selections }: Viewport): Promise<LineWords[]> {
  const cursors = selections.flatMap(({ start, end }) => [snapshot.offsetAt(start), snapshot.offsetAt(end)]);
  const spans = mergeSpans([
    ...visible.flatMap((range) => drawnSpans(snapshot, range)),
    ...cursors.map((cursor) => snapshot.revision.text.around({ start: cursor, end: cursor }, CURSOR_MARGIN)),
  ]);
  const lines: LineWords[] = [];
  for (const span of spans) await addLines(snapshot, span, lines);
  return lines;
}
