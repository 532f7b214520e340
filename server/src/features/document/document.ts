import type { Language } from '../../languages/language';
import { checkDocumentLength, checkLineLength } from '../limits';
import { MarkupFinder } from '../markdown';
import type { Segmenter } from '../segmenter';
import type { Span } from '../span';
import type { WordList } from '../wordList';
import { BlockText } from './blockText';
import { contextOf } from './context';
import { Revision, type MarkStore } from './revision';
import { scriptsOf } from './blockScripts';

export interface DocumentOptions {
  markdown?: boolean;
  blockLength?: number;
}

/**
 * A text under editing. It keeps each block's marks until an edit comes within the model's reach of them, or
 * changes the language of their lines.
 */
export class Document {
  readonly text: BlockText;
  private store: MarkStore;
  private latest?: Revision;
  private readonly markupFinder?: MarkupFinder;

  constructor(text: string, segmenter: Segmenter, { markdown, blockLength }: DocumentOptions = {}) {
    this.text = new BlockText(text, blockLength);
    this.store = { segmenter, marked: new WeakMap(), verdicts: new WeakMap() };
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
    return this.text.blocks.some((block) => scriptsOf(block).length > 0);
  }

  edit(span: Span, inserted: string): void {
    const { text } = this;
    const { marked, verdicts, reach } = this.store;
    this.stopWork();
    text.replace(span, inserted);
    const changed = { start: span.start, end: span.start + inserted.length };
    this.markupFinder?.edit(span.start, span.end, changed.end);
    // The blocks around the edit are new. Of the others, only the one that starts its line can have seen it.
    const lineStart = span.start - text.positionAt(span.start).character;
    verdicts.delete(text.blocks[text.indexAt(lineStart)]);
    if (reach === undefined) return;
    for (const block of text.blocksIn(contextOf(text, changed, reach))) marked.delete(block);
  }

  /** Forgets all marks, as a new word list requires. Before a great many edits, that is quicker than following each. */
  reset(wordList: WordList | undefined): void {
    this.stopWork();
    this.store = { ...this.store, wordList, marked: new WeakMap(), reach: undefined };
  }

  /** The writer's choice for the text of this language's script. With none, each line is detected. */
  choose(language: Language | undefined): void {
    this.reset(this.wordList);
    this.store = { ...this.store, chosen: language, verdicts: new WeakMap() };
  }

  stopWork(): void {
    this.latest?.expire();
    this.latest = undefined;
  }
}
