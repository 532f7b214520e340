import { setImmediate } from 'node:timers/promises';
import { TshegError } from '../../errors';
import { KIND_BITS, type Segmentation } from '../../text/marks';
import type { MarkupFinder } from '../markdown';
import type { Segmenter } from '../segmenter';
import type { Span } from '../span';
import type { WordList } from '../wordList';
import { spanOf, type Block, type BlockText } from './blockText';
import { contextOf } from './context';

const BATCH_BLOCKS = 4;
const TIME_SLICE_MS = 2;
// Ordinary text has a few hundred units of context.
const LONG_CONTEXT = 8192;

export class StaleError extends TshegError {
  constructor() {
    super('The document changed while Tsheg was working, so nothing was done. Try again.');
  }
}

/** A stretch of a document with its marks. Offsets into it count from `start`. */
export interface Excerpt extends Segmentation {
  start: number;
}

export interface MarkStore {
  readonly segmenter: Segmenter;
  readonly wordList?: WordList;
  readonly marks: WeakMap<Block, Uint8Array>;
  /** Known once any block has marks. */
  reach?: number;
}

/** A document's words between two changes. Work on it yields often, and throws a StaleError after the next change. */
export class Revision {
  private expired = false;
  private sliceEnd = performance.now() + TIME_SLICE_MS;
  private markupFound?: Promise<Span[]>;

  constructor(
    readonly text: BlockText,
    private readonly store: MarkStore,
    private readonly markupFinder?: MarkupFinder,
  ) {}

  get whole(): Span {
    return { start: 0, end: this.text.length };
  }

  expire(): void {
    this.expired = true;
  }

  check(): void {
    if (this.expired) throw new StaleError();
  }

  /** Lets waiting messages through, once this slice of time is used up. */
  async pause(): Promise<void> {
    if (performance.now() > this.sliceEnd) {
      await setImmediate();
      this.sliceEnd = performance.now() + TIME_SLICE_MS;
    }
    this.check();
  }

  /** The same array for as long as the marks hold, so it can key a cache of what follows from them. */
  marksOf(block: Block): Uint8Array | undefined {
    return this.store.marks.get(block);
  }

  /** A span's blocks, a few at a time, each with its marks. */
  async *batches(span: Span): AsyncGenerator<Block[]> {
    this.check();
    const blocks = this.text.blocksIn(span);
    for (let index = 0; index < blocks.length; index += BATCH_BLOCKS) {
      if (index > 0) await this.pause();
      const batch = blocks.slice(index, index + BATCH_BLOCKS);
      const missing = batch.filter((block) => !this.marksOf(block));
      if (missing.length > 0) await this.segment(missing);
      this.check();
      yield batch;
    }
  }

  async read({ start, end }: Span): Promise<Excerpt> {
    const marks = new Uint8Array(end - start);
    for await (const batch of this.batches({ start, end })) {
      this.check();
      for (const block of batch) {
        const piece = (this.marksOf(block) as Uint8Array).subarray(Math.max(0, start - block.start), end - block.start);
        marks.set(piece, Math.max(0, block.start - start));
      }
    }
    this.check();
    return { start, text: this.text.slice(start, end), marks };
  }

  /** A span in consecutive pieces, each but the first starting a token. */
  async *pieces(span: Span): AsyncGenerator<Span> {
    let { start } = span;
    for await (const batch of this.batches(span)) {
      this.check();
      const block = batch[batch.length - 1];
      const cut = (this.marksOf(block) as Uint8Array).findLastIndex((mark) => (mark & KIND_BITS) !== 0);
      const end = block.start + cut;
      if (cut < 0 || end <= start || end >= span.end) continue;
      yield { start, end };
      start = end;
    }
    yield { start, end: span.end };
  }

  /** What is not prose: nothing, unless the document is Markdown. */
  markup(): Promise<Span[]> {
    return (this.markupFound ??= this.findMarkup());
  }

  private async findMarkup(): Promise<Span[]> {
    if (!this.markupFinder) return [];
    this.check();
    const search = this.markupFinder.find(this.text.slice());
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      await this.pause();
      this.check();
    }
  }

  private async segment(missing: Block[]): Promise<void> {
    const { store, text } = this;
    const reach = await store.segmenter.reach(store.wordList);
    this.check();
    const cover = (blocks: Block[]): Span => ({ start: blocks[0].start, end: spanOf(blocks[blocks.length - 1]).end });
    let blocks = missing;
    let context = contextOf(text, cover(blocks), reach);
    if (context.end - context.start > cover(blocks).end - cover(blocks).start + LONG_CONTEXT) {
      // Giant tokens make the context long. Marking it too saves each of its blocks from scanning it again.
      blocks = text.blocksIn(context);
      context = contextOf(text, cover(blocks), reach);
    }
    const { marks } = await store.segmenter.segment(text.slice(context.start, context.end), {
      wordList: store.wordList,
    });
    this.check();
    store.reach = reach;
    for (const block of blocks) {
      const from = block.start - context.start;
      if (!this.marksOf(block)) store.marks.set(block, marks.slice(from, from + block.text.length));
    }
  }
}
