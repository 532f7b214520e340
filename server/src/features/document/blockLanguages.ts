import type { Judgement, Language } from '../../languages/language';
import { scan } from '../../text/scanner';
import { EVIDENCE_LENGTH, judgedLanguages, LanguageMap, LOOK_AHEAD } from '../lineLanguages';
import type { Verdict } from '../lineLanguages';
import type { Segmenter } from '../segmenter';
import type { Span } from '../span';
import type { Block, BlockText } from './blockText';
import { contextOf } from './context';
import { scriptsOf } from './blockScripts';
import type { Work } from './work';

export interface VerdictStore {
  readonly segmenter: Segmenter;
  readonly chosen?: Language;
  /** The verdicts of the lines that start in each block, at offsets into it. */
  readonly verdicts: WeakMap<Block, Verdict[]>;
}

/**
 * The languages of one revision's lines, as a pass over the whole text would find them. It judges only the blocks
 * asked about, and those above as far as the nearest decided line.
 */
export class BlockLanguages {
  /** For each language and block, what holds above the block. */
  private readonly standing = new Map<Language, (Judgement | undefined)[]>();

  constructor(
    private readonly text: BlockText,
    private readonly store: VerdictStore,
    private readonly work: Work,
  ) {}

  /** Its offsets count from the span's start. */
  async mapOf(span: Span): Promise<LanguageMap> {
    this.work.check();
    const blocks = this.text.blocksIn(span);
    const first = this.text.indexAt(span.start);
    const all: Verdict[] = [];
    for (const language of judgedLanguages(blocks.flatMap(scriptsOf), this.store.chosen)) {
      const own = [{ start: 0, language, is: await this.above(language, first) }];
      for (const block of blocks) {
        for (const verdict of this.store.verdicts.get(block) ?? (await this.judge(block, language))) {
          const start = Math.max(0, block.start + verdict.start - span.start);
          if (verdict.language !== language || start > span.end - span.start) continue;
          if (start === 0) own[0].is = verdict.is;
          else if (verdict.is !== own[own.length - 1].is) own.push({ ...verdict, start });
        }
      }
      for (const verdict of own) all.push(verdict);
    }
    this.work.check();
    return new LanguageMap(all, this.store.chosen);
  }

  private async above(language: Language, index: number): Promise<Judgement> {
    const { blocks } = this.text;
    const known = this.standing.get(language) ?? new Array<Judgement | undefined>(blocks.length);
    this.standing.set(language, known);
    let from = index;
    let is = known[from];
    for (; is === undefined && from > 0; from--) {
      const verdicts = this.store.verdicts.get(blocks[from - 1]) ?? (await this.judge(blocks[from - 1], language));
      is = verdicts.findLast((verdict) => verdict.language === language)?.is ?? known[from - 1];
    }
    is ??= await this.opening(language);
    known.fill(is, Math.min(from + 1, index), index + 1);
    return is;
  }

  private async opening(language: Language): Promise<Judgement> {
    this.work.check();
    const { segmenter } = this.store;
    const top = this.text.slice(0, LOOK_AHEAD);
    for (const block of this.text.blocksIn({ start: 0, end: LOOK_AHEAD + 1 })) {
      const verdicts = this.store.verdicts.get(block) ?? (await this.judge(block, language));
      const first = verdicts.find((verdict) => verdict.language === language);
      if (first) return segmenter.opensAs(language, top, { ...first, start: block.start + first.start });
    }
    return segmenter.opensAs(language, top, undefined);
  }

  /** A block that cannot say anything about `language` is left for later. */
  private async judge(block: Block, { script }: Language): Promise<Verdict[]> {
    const { segmenter, chosen, verdicts } = this.store;
    await this.work.pause();
    this.work.check();
    const { start, end } = this.evidenceOf(block);
    const hasScript = this.text.blocksIn({ start, end }).some((each) => scriptsOf(each).includes(script));
    if (start < end && !hasScript) return [];
    const judged = [...(await segmenter.judge(scan(this.text.slice(start, end)), chosen)).values()].flat();
    this.work.check();
    const own = judged.map((verdict) => ({ ...verdict, start: verdict.start + start - block.start }));
    verdicts.set(block, own);
    return own;
  }

  /** The text that decides the lines which start in a block. */
  private evidenceOf(block: Block): Span {
    const { text } = this;
    const first = text.lineSpan(block.line).start === block.start ? block.line : block.line + 1;
    const last = text.positionAt(block.start + Math.max(0, block.text.length - 1)).line;
    if (first > last) return { start: block.start, end: block.start };
    const line = text.lineSpan(last);
    const limit = line.start + EVIDENCE_LENGTH;
    const end = limit < line.end ? contextOf(text, { start: line.start, end: limit }, 0).end : line.end;
    return { start: text.lineSpan(first).start, end };
  }
}
