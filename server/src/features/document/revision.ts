import type { Language, Piece } from '../../languages/language';
import { KIND_BITS, type Segmentation } from '../../text/marks';
import { scriptAt } from '../../text/scripts';
import type { LanguageMap } from '../lineLanguages';
import type { MarkupFinder } from '../markdown';
import type { Markup } from '../referenceLabels';
import type { Segmented, Segmenter } from '../segmenter';
import type { Span } from '../span';
import type { WordList } from '../wordList';
import { BlockLanguages, type VerdictStore } from './blockLanguages';
import { coverOf, spanOf, type Block, type BlockText } from './blockText';
import { contextOf } from './context';
import { survey, type Survey } from '../survey';
import { Work } from './work';

const BATCH_BLOCKS = 4;
// Ordinary text has a few hundred units of context.
const LONG_CONTEXT = 8192;

/** A stretch of a document with its marks. Offsets into it count from `start`. */
export interface Excerpt extends Segmentation {
  start: number;
}

interface MarkedBlock extends Survey {
  marks: Uint8Array;
  /** The verdicts that the marks were found under. An edit far above can change them. */
  verdicts: string;
}

export interface MarkStore extends VerdictStore {
  readonly wordList?: WordList;
  readonly marked: WeakMap<Block, MarkedBlock>;
  /** The longest that any block's marks were found with. */
  reach?: number;
}

function signature({ verdicts }: LanguageMap): string {
  return verdicts.map(({ start, language, is }) => `${start}${language.code}${is}`).join();
}

/** A document's words between two changes. */
export class Revision extends Work {
  private readonly languages: BlockLanguages;
  /** The blocks whose marks are known to hold in this revision. */
  private readonly current = new Set<Block>();
  private markupFound?: Promise<Markup[]>;

  constructor(
    readonly text: BlockText,
    private readonly store: MarkStore,
    private readonly markupFinder?: MarkupFinder,
  ) {
    super();
    this.languages = new BlockLanguages(text, store, this);
  }

  get whole(): Span {
    return { start: 0, end: this.text.length };
  }

  get segmenter(): Segmenter {
    return this.store.segmenter;
  }

  /** Its offsets count from the span's start. */
  languageMap(span: Span): Promise<LanguageMap> {
    return this.languages.mapOf(span);
  }

  /** The language of the character at `offset`. */
  async languageAt(offset: number): Promise<Language | undefined> {
    this.check();
    const script = scriptAt(this.text.slice(offset, offset + 1), 0);
    return script && (await this.languageMap({ start: offset, end: offset })).at(script, 0);
  }

  /** What the blocks that hold a span have. */
  async survey(span: Span, signal?: AbortSignal): Promise<Survey> {
    const found = new Set<Language>();
    let first: Survey['refusal'];
    for await (const batch of this.batches(span)) {
      signal?.throwIfAborted();
      this.check();
      for (const block of batch) {
        const { languages, refusal } = this.store.marked.get(block) as MarkedBlock;
        for (const language of languages) found.add(language);
        first ??= refusal && { ...refusal, start: block.start + refusal.start };
      }
    }
    return { languages: [...found], refusal: first };
  }

  /** For a block out of `batches`: the same array for as long as the marks hold, so it can key a cache. */
  marksOf(block: Block): Uint8Array {
    return (this.store.marked.get(block) as MarkedBlock).marks;
  }

  /** A span's blocks, a few at a time, each with its marks. */
  async *batches(span: Span): AsyncGenerator<Block[]> {
    this.check();
    const blocks = this.text.blocksIn(span);
    for (let index = 0; index < blocks.length; index += BATCH_BLOCKS) {
      if (index > 0) await this.pause();
      const batch = blocks.slice(index, index + BATCH_BLOCKS);
      const missing = await this.unmarked(batch);
      if (missing.size > 0) await this.mark(missing);
      this.check();
      yield batch;
    }
  }

  async read({ start, end }: Span): Promise<Excerpt> {
    const marks = new Uint8Array(end - start);
    for await (const batch of this.batches({ start, end })) {
      this.check();
      for (const block of batch) {
        const piece = this.marksOf(block).subarray(Math.max(0, start - block.start), end - block.start);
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
      const cut = this.marksOf(block).findLastIndex((mark) => (mark & KIND_BITS) !== 0);
      const end = block.start + cut;
      if (cut < 0 || end <= start || end >= span.end) continue;
      yield { start, end };
      start = end;
    }
    yield { start, end: span.end };
  }

  /**
   * The pieces that overlap a span, at offsets from its start, in the languages whose tagger gives one of these
   * labels. They are found afresh at each call.
   */
  async tags(span: Span, wanted: readonly string[]): Promise<Piece[]> {
    if (wanted.length === 0) return [];
    const isWanted = ({ labels }: Language): boolean => wanted.some((label) => labels?.includes(label));
    const { segmenter } = this;
    const tags: Piece[] = [];
    for await (const part of this.pieces(span)) {
      const languages = (await this.survey(part)).languages.filter(isWanted);
      const taggers = languages.flatMap((each) => (each.loadTagger ? segmenter.load(each, each.loadTagger) : []));
      if (taggers.length === 0) continue;
      const view = Math.max(...(await Promise.all(taggers)).map(({ reach }) => reach));
      const context = this.contextOf(part, (await this.reachOf(languages)) + view);
      const shift = context.start - span.start;
      const segmented = await this.segment(context);
      const rows = new Map([...segmented.rows].filter(([language]) => isWanted(language)));
      for (const { start, end, labels } of await segmenter.tag({ ...segmented, rows })) {
        const overlaps = context.start + start < part.end && context.start + end > part.start;
        if (overlaps) tags.push({ start: start + shift, end: end + shift, labels });
      }
    }
    this.check();
    return tags;
  }

  /** What is not prose: nothing, unless the document is Markdown. */
  markup(): Promise<Markup[]> {
    return (this.markupFound ??= this.findMarkup());
  }

  private async findMarkup(): Promise<Markup[]> {
    if (!this.markupFinder) return [];
    this.check();
    const search = this.markupFinder.find(this.text);
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      await this.pause();
      this.check();
    }
  }

  /** The blocks that have no marks, or whose languages have changed since, each with its languages. */
  private async unmarked(blocks: Block[]): Promise<Map<Block, LanguageMap>> {
    const missing = new Map<Block, LanguageMap>();
    for (const block of blocks) {
      if (this.current.has(block)) continue;
      const map = await this.languageMap(spanOf(block));
      if (this.store.marked.get(block)?.verdicts === signature(map)) this.current.add(block);
      else missing.set(block, map);
    }
    return missing;
  }

  private async mark(missing: Map<Block, LanguageMap>, mayWiden = true): Promise<void> {
    const { store, text } = this;
    const surveyed = Array.from(missing, ([block, map]) => ({ block, map, found: survey(block.text, map) }));
    const reach = await this.reachOf([...new Set(surveyed.flatMap(({ found }) => found.languages))]);
    const cover = coverOf([...missing.keys()]);
    const context = this.contextOf(cover, reach);
    if (mayWiden && context.end - context.start > cover.end - cover.start + LONG_CONTEXT) {
      // Giant tokens make the context long. Marking it too saves each of its blocks from scanning it again.
      const wider = await this.unmarked(text.blocksIn(context));
      if (wider.size > 0) await this.mark(wider, false);
      return;
    }
    const { marks } = await this.segment(context);
    this.check();
    store.reach = Math.max(store.reach ?? 0, reach);
    for (const { block, map, found } of surveyed) {
      const from = block.start - context.start;
      const verdicts = signature(map);
      if (store.marked.get(block)?.verdicts === verdicts) continue;
      store.marked.set(block, { ...found, verdicts, marks: marks.slice(from, from + block.text.length) });
    }
  }

  private async reachOf(languages: Language[]): Promise<number> {
    const { segmenter, wordList } = this.store;
    return Math.max(0, ...(await Promise.all(languages.map((language) => segmenter.reach(wordList, language)))));
  }

  private contextOf(span: Span, reach: number): Span {
    this.check();
    return contextOf(this.text, span, reach);
  }

  private async segment(context: Span): Promise<Segmented> {
    const { segmenter, wordList } = this.store;
    const languages = await this.languageMap(context);
    this.check();
    return segmenter.segment(this.text.slice(context.start, context.end), { wordList, languages });
  }
}
