// A fused word shares its syllable with the word before it, its host. Neither can simply be cut out.
import { shiftSpans, spanAt, type Edit, type Span, type Token } from './spans';

function fusedAt(tokens: readonly Token[], offset: number): Token | undefined {
  const token = spanAt(tokens, offset);
  return token?.start === offset && token.remains !== undefined ? token : undefined;
}

/** Deletes a span and leaves whole syllables: a host takes its fused word along, and a fused word leaves its remains. */
export function wordDeletion(tokens: readonly Token[], { start, end }: Span): Edit {
  if (start === end) return { start, end, text: '' };
  const fused = fusedAt(tokens, start);
  return { start, end: Math.max(fusedAt(tokens, end)?.end ?? end, fused?.end ?? end), text: fused?.remains ?? '' };
}

/** As `shiftSpans`, but what an edit leaves of a fused word becomes part of its host. */
export function shiftTokens(tokens: readonly Token[], edits: readonly Edit[]): Token[] {
  const merged: Token[] = [];
  for (const token of tokens) {
    const isEdited =
      token.remains !== undefined && edits.some(({ start, end }) => start < token.end && end > token.start);
    const host = merged.at(-1);
    if (isEdited && host?.end === token.start) merged[merged.length - 1] = { ...host, end: token.end };
    else merged.push(token);
  }
  return shiftSpans(merged, edits);
}
