import type { Input } from '@lezer/common';
import { lastLineStart } from './lines';

const WINDOW_LENGTH = 65_536;

/**
 * CommonMark lets no emphasis close between punctuation and a letter. But a word ends in its tsheg, and the next one
 * follows with no space, so there the tsheg or shad must pass for a letter.
 */
const CLOSING_MARK = /[\u0f0b-\u0f14\u104a\u104b](?=[*~]{1,5}\p{L})/gu;

/** A string, or a document that would take long to join into one. */
export interface Sliceable {
  readonly length: number;
  slice(start: number, end: number): string;
}

/** The parser knows only line feeds, no byte order mark, and no blank after a table's rule. Offsets stay as they are. */
function forParser(text: Sliceable, start: number, end: number): string {
  const part = text.slice(start, end);
  return (start === 0 ? part.replace(/^\ufeff/u, '\n') : part)
    .replaceAll('\r\n', '\t\n')
    .replaceAll('\r', '\n')
    .replace(CLOSING_MARK, '\u0f40')
    .replace(/\|(?<=--:? ?\|)([ \t]+)$/gm, '$1|');
}

/** A text as the Markdown parser reads it: a window of whole lines at a time, and only where it has to. */
export class MarkdownInput implements Input {
  readonly lineChunks = false;
  readonly length: number;
  private start = 0;
  private window = '';

  constructor(private readonly text: Sliceable) {
    this.length = text.length;
  }

  chunk(from: number): string {
    if (from < this.start || from >= this.start + this.window.length) {
      this.start = from;
      this.window = this.linesFrom(from);
    }
    return this.window.slice(from - this.start);
  }

  read(from: number, to: number): string {
    // One unit more tells whether a carriage return has a line feed after it.
    return forParser(this.text, from, to + 1).slice(0, to - from);
  }

  private linesFrom(from: number): string {
    for (let length = WINDOW_LENGTH; ; length *= 4) {
      const text = this.read(from, from + length);
      const end = from + length < this.length ? lastLineStart(text) : text.length;
      if (end > 0 || text === '') return text.slice(0, end);
    }
  }
}
