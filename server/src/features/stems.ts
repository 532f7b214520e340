import type { Piece } from '../languages/language';
import { countWhile } from '../text/sorted';
import type { Span } from './span';

export function isAffix({ labels: { role } }: Piece): boolean {
  return role === 'prefix' || role === 'suffix';
}

/** The pieces that start in a word, from those of its whole text. */
export function piecesOf(word: Span, pieces: Piece[]): Piece[] {
  const before = (offset: number): number => countWhile(pieces, ({ start }) => start < offset);
  return pieces.slice(before(word.start), before(word.end));
}

/** A word as typed, without its affixes. One that has no pieces, or nothing but affixes, is its own stem. */
export function stemOf(text: string, word: Span, pieces: Piece[]): string {
  const kept = piecesOf(word, pieces).filter((piece) => !isAffix(piece));
  return (kept.length > 0 ? kept : [word]).map(({ start, end }) => text.slice(start, end)).join('');
}
