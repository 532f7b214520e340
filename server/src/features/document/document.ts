import { checkDocumentLength, checkLineLength } from '../limits';
import { MarkupFinder } from '../markdown';
import type { Segmenter } from '../segmenter';
import type { Span } from '../span';
import type { WordList } from '../wordList';
import { BlockText, type Block } from './blockText';
import { contextOf } from './context';
import { Revision, type MarkStore } from './revision';
import { hasSupportedScript } from './script';

export interface DocumentOptions {
  markdown?: boolean;
  blockLength?: number;
}

/** A text under editing. It keeps each block's marks until an edit comes within the model's reach of them. */
export class Document {
  readonly text: BlockText;
  private store: MarkStore;
  private latest?: Revision;
  private readonly markupFinder?: MarkupFinder;
  private readonly scripts = new WeakMap<Block, boolean>();

  constructor(text: string, segmenter: Segmenter, { markdown, blockLength }: DocumentOptions = {}) {
    this.text = new BlockText(text, blockLength);
    this.store = { segmenter, marks: new WeakMap() };
    if (markdown) this.markupFinder = new MarkupFinder();
  }

  get wordList(): WordList | undefined {
    return this.store.wordList;
  }

  /** The way to its words as they are now. It refuses a document that is past the size limits. */
  get revision(): Revision {
    if (!this.latest) {
      checkDocumentLength(this.text.length);
      checkLineLength(this.text.longestLine());
      this.latest = new Revision(this.text, this.store, this.markupFinder);
    }
    return this.latest;
  }

  hasSupportedScript(): boolean {
    return this.text.blocks.some((block) => {
      if (!this.scripts.has(block)) this.scripts.set(block, hasSupportedScript(block.text));
      return this.scripts.get(block);
    });
  }

  edit(span: Span, text: string): void {
    this.stopWork();
    this.text.replace(span, text);
    const inserted = { start: span.start, end: span.start + text.length };
    this.markupFinder?.edit(span.start, span.end, inserted.end);
    const { marks, reach } = this.store;
    if (reach === undefined) return;
    for (const block of this.text.blocksIn(contextOf(this.text, inserted, reach))) marks.delete(block);
  }

  /** Forgets all marks, as a new word list requires. Before a great many edits, that is quicker than following each. */
  reset(wordList: WordList | undefined): void {
    this.stopWork();
    this.store = { segmenter: this.store.segmenter, wordList, marks: new WeakMap() };
  }

  stopWork(): void {
    this.latest?.expire();
    this.latest = undefined;
  }
}
