import { countWhile } from '../../text/sorted';
import type { Span } from '../span';

const BLOCK_LENGTH = 2048;
const LINE_END = /\r\n?|\n/g;
const INSEPARABLE = /^(?:\r\n|[\ud800-\udbff][\udc00-\udfff])/;

export interface Position {
  line: number;
  character: number;
}

/** A piece of a document. Its text never changes: an edit replaces it. */
export interface Block {
  readonly text: string;
  /** The offset into the block after each line end. */
  readonly lineStarts: number[];
  /** The offset and the line, in the document, of its first unit. */
  start: number;
  line: number;
}

function blockOf(text: string): Block {
  const lineStarts: number[] = [];
  while (LINE_END.test(text)) lineStarts.push(LINE_END.lastIndex);
  return { text, lineStarts, start: 0, line: 0 };
}

function cutIntoBlocks(text: string, blockLength: number): Block[] {
  const step = Math.ceil(text.length / Math.max(1, Math.round(text.length / blockLength)));
  const blocks: Block[] = [];
  let start = 0;
  do {
    let end = start + step;
    if (INSEPARABLE.test(text.slice(end - 1, end + 1))) end++;
    blocks.push(blockOf(text.slice(start, end)));
    start = end;
  } while (start < text.length);
  return blocks;
}

export function spanOf({ start, text }: Block): Span {
  return { start, end: start + text.length };
}

/** From the first of these blocks to the last. */
export function coverOf(blocks: Block[]): Span {
  return { start: blocks[0].start, end: spanOf(blocks[blocks.length - 1]).end };
}

/** A text in blocks, so that neither an edit nor a position costs a pass over the document or the line. */
export class BlockText {
  blocks: Block[];
  length = 0;
  /** The number of the last line. */
  lastLine = 0;

  constructor(
    text: string,
    private readonly blockLength = BLOCK_LENGTH,
  ) {
    this.blocks = cutIntoBlocks(text, blockLength);
    this.renumber(0);
  }

  replace({ start, end }: Span, text: string): void {
    // A unit more on each side keeps CRLF and surrogate pairs whole, and half a block merges what has grown small.
    const first = this.indexAt(start - 1);
    const last = this.indexAt(Math.max(end, this.blocks[first].start + end - start + this.blockLength / 2));
    const joined = this.slice(this.blocks[first].start, start) + text + this.slice(end, spanOf(this.blocks[last]).end);
    this.blocks = this.blocks
      .slice(0, first)
      .concat(cutIntoBlocks(joined, this.blockLength), this.blocks.slice(last + 1));
    this.renumber(first);
  }

  indexAt(offset: number): number {
    return Math.max(0, countWhile(this.blocks, (block) => block.start <= offset) - 1);
  }

  /** The blocks that hold the span, or the one at an empty span. */
  blocksIn({ start, end }: Span): Block[] {
    return this.blocks.slice(this.indexAt(start), this.indexAt(Math.max(start, end - 1)) + 1);
  }

  slice(start = 0, end = this.length): string {
    return this.blocksIn({ start, end })
      .map((block) => block.text.slice(Math.max(0, start - block.start), Math.max(0, end - block.start)))
      .join('');
  }

  /** A span with `margin` more units on each side, as far as the text goes. */
  around({ start, end }: Span, margin: number): Span {
    return { start: Math.max(0, start - margin), end: Math.min(this.length, end + margin) };
  }

  /** A line without its line end. */
  lineSpan(line: number): Span {
    const start = this.lineStart(line);
    if (line >= this.lastLine) return { start, end: this.length };
    const next = this.lineStart(line + 1);
    return { start, end: next - (this.slice(next - 2, next) === '\r\n' ? 2 : 1) };
  }

  offsetAt({ line, character }: Position): number {
    const { start, end } = this.lineSpan(line);
    return Math.min(start + Math.max(0, character), end);
  }

  positionAt(offset: number): Position {
    const block = this.blocks[this.indexAt(offset)];
    const line = block.line + countWhile(block.lineStarts, (start) => block.start + start <= offset);
    return { line, character: offset - this.lineStart(line) };
  }

  /** The length of the longest line that lies in more than one block. */
  longestLine(): number {
    let longest = 0;
    let lineStart = 0;
    for (const { start, text, lineStarts } of this.blocks) {
      longest = Math.max(longest, start + (lineStarts.length > 0 ? lineStarts[0] - 1 : text.length) - lineStart);
      if (lineStarts.length > 0) lineStart = start + lineStarts[lineStarts.length - 1];
    }
    return longest;
  }

  private lineStart(line: number): number {
    if (line <= 0) return 0;
    if (line > this.lastLine) return this.length;
    const block = this.blocks[countWhile(this.blocks, (candidate) => candidate.line < line) - 1];
    return block.start + block.lineStarts[line - block.line - 1];
  }

  private renumber(first: number): void {
    const { blocks } = this;
    let start = first > 0 ? spanOf(blocks[first - 1]).end : 0;
    let line = first > 0 ? blocks[first - 1].line + blocks[first - 1].lineStarts.length : 0;
    for (let index = first; index < blocks.length; index++) {
      const block = blocks[index];
      block.start = start;
      block.line = line;
      start += block.text.length;
      line += block.lineStarts.length;
    }
    this.length = start;
    this.lastLine = line;
  }
}
