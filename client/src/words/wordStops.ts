// Where the word keys stop. The rules are the editor's own, except that each word that the server found is a run by
// itself, and the script's punctuation is a separator. With no tokens, the keys do what they always did.
import { TOKEN_PUNCTUATION, TOKEN_WORD } from '../../../server/src/protocol';
import { hasScript } from '../scripts';
import { spanAt, type Span, type Token } from './spans';

export interface Page {
  text: string;
  tokens: readonly Token[];
  /** The editor's `wordSeparators`. */
  separators: string;
}

export type Direction = -1 | 1;
type Kind = 'edge' | 'blank' | 'separator' | 'regular' | Token;

/** What lies next to a position. Line breaks and the ends of the text are edges. */
function kindBeside({ text, tokens, separators }: Page, position: number, direction: Direction): Kind {
  const offset = direction < 0 ? position - 1 : position;
  const character = text[offset] ?? '\n';
  if (character === '\n' || character === '\r') return 'edge';
  if (character === ' ' || character === '\t') return 'blank';
  const token = spanAt(tokens, offset);
  if (token && token.flags & TOKEN_WORD) return token;
  const isMark = token && token.flags & TOKEN_PUNCTUATION && hasScript(character);
  return isMark || separators.includes(character) ? 'separator' : 'regular';
}

function skip(page: Page, from: number, direction: Direction, kind: Kind): number {
  let position = from;
  while (kind !== 'edge' && kindBeside(page, position, direction) === kind) position += direction;
  return position;
}

/** Past any blanks and then one run, inside the line. */
function pastRun(page: Page, from: number, direction: Direction): number {
  const start = skip(page, from, direction, 'blank');
  return skip(page, start, direction, kindBeside(page, start, direction));
}

/** Whether a position is inside a surrogate pair or a CRLF. */
export function cutsCharacter(text: string, position: number): boolean {
  return /^(\r\n|[\u{10000}-\u{10ffff}])$/u.test(text.substring(position - 1, position + 1));
}

export function step(text: string, from: number, direction: Direction): number {
  const next = Math.max(0, Math.min(text.length, from + direction));
  return cutsCharacter(text, next) ? next + direction : next;
}

export function moveTarget(page: Page, from: number, direction: Direction, severalCursors: boolean): number {
  const atEdge = kindBeside(page, from, direction) === 'edge';
  const target = pastRun(page, atEdge ? step(page.text, from, direction) : from, direction);
  if (target === from || (direction < 0 && severalCursors)) return target;
  // A lone separator that touches a word is no stop of its own.
  const back = -direction as Direction;
  const isLone =
    kindBeside(page, target, back) === 'separator' && kindBeside(page, target + back, back) !== 'separator';
  const beyond = kindBeside(page, target, direction);
  return isLone && beyond !== 'edge' && beyond !== 'blank' ? pastRun(page, target, direction) : target;
}

export function deleteTarget(page: Page, from: number, direction: Direction): number {
  const pastBlanks = skip(page, from, direction, 'blank');
  if (Math.abs(pastBlanks - from) > 1) return pastBlanks;
  if (kindBeside(page, from, direction) !== 'edge') return pastRun(page, from, direction);
  const nextLine = step(page.text, from, direction);
  return direction < 0 ? nextLine : skip(page, nextLine, direction, 'blank');
}

/** What a double-click at a position selects: a word on either side, or else the run there. */
export function wordAround(page: Page, position: number): Span {
  const after = kindBeside(page, position, 1);
  const isWord = after === 'regular' || typeof after === 'object';
  const before = kindBeside(page, position, -1);
  const kind = isWord || before === 'blank' || before === 'edge' ? after : before;
  return { start: skip(page, position, -1, kind), end: skip(page, position, 1, kind) };
}
