import { TshegError } from '../errors';
import { lastLineStart } from './lines';

// In UTF-16 units. A book of a thousand pages has about three million.
export const MAX_DOCUMENT_LENGTH = 30_000_000;
export const MAX_LINE_LENGTH = 10_000_000;

export function checkDocumentLength(length: number): void {
  if (length <= MAX_DOCUMENT_LENGTH) return;
  throw new TshegError(`The document is over the limit of ${MAX_DOCUMENT_LENGTH / 1e6} million characters. Split it.`);
}

export function checkLineLength(length: number): void {
  if (length <= MAX_LINE_LENGTH) return;
  throw new TshegError(`A line is over the limit of ${MAX_LINE_LENGTH / 1e6} million characters. Add line breaks.`);
}

/** Refuses a text that is past either limit. */
export function checkSize(text: string): void {
  checkDocumentLength(text.length);
  for (let start = 0; text.length - start > MAX_LINE_LENGTH;) {
    const next = lastLineStart(text, start + MAX_LINE_LENGTH + 1);
    if (next <= start) checkLineLength(text.length - start);
    start = next;
  }
}
