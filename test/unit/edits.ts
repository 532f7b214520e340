import fc from 'fast-check';
import { expect } from 'vitest';
import { countRange, countSelection } from '../../server/src/features/counts';
import { Document } from '../../server/src/features/document/document';
import { countSpan, slipsAround, statisticsOf } from '../../server/src/features/document/summaries';
import { markupOf } from '../../server/src/features/markdown';
import { proseOf } from '../../server/src/features/prose';
import { Segmenter } from '../../server/src/features/segmenter';
import { findSlips } from '../../server/src/features/slips';
import { Statistics } from '../../server/src/features/statistics';
import { createRuntime } from '../../server/src/inference/runtime';

class CountingSegmenter extends Segmenter {
  /** How much text it has found words in, and how much it has judged the language of. */
  units = 0;
  judged = 0;

  override segment(text, options?) {
    this.units += text.length;
    return super.segment(text, options);
  }

  override judge(scanned, chosen?) {
    this.judged += scanned.text.length;
    return super.judge(scanned, chosen);
  }
}
export const countingSegmenter = () => new CountingSegmenter({ modelsDirectory: 'models', runtime: createRuntime() });

const textOf = (common: string[], rare: string[], maxLength: number) =>
  fc
    .array(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...common) },
        { weight: 1, arbitrary: fc.constantFrom(...rare) },
      ),
      { maxLength, size: 'max' },
    )
    .map((parts) => parts.join(''));

/** After any edits to a text of these parts, a document has what a fresh segmentation finds. */
export function checkEdits(segmenter: Segmenter, common: string[], rare: string[], options: any = {}) {
  const { wordList, markdown, language, length = 400, blockLength = 24, numRuns = 15 } = options;
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), textOf(common, rare, 4), fc.boolean()), {
    minLength: 1,
    maxLength: 8,
  });
  const property = fc.asyncProperty(textOf(common, rare, length), edits, async (first, changes) => {
    const document = new Document(first, segmenter, { blockLength, markdown });
    document.reset(wordList);
    document.choose(language);
    let text = first;
    for (const [at, removed, inserted, readsAll] of changes) {
      const start = at % (text.length + 1);
      const span = { start, end: Math.min(start + removed, text.length) };
      await countSpan(document.revision, readsAll ? document.revision.whole : span);
      if (readsAll) await slipsAround(document.revision, document.revision.whole);
      document.edit(span, inserted);
      text = text.slice(0, start) + inserted + text.slice(span.end);
    }
    const { revision } = document;
    const fresh = await segmenter.segment(text, { wordList, language });
    const part = { start: text.length >> 1, end: text.length - (text.length >> 3) };
    expect((await revision.read(part)).marks.join()).toBe(fresh.marks.subarray(part.start, part.end).join());
    expect((await revision.read(revision.whole)).marks.join()).toBe(fresh.marks.join());

    const prose = { ...fresh, ...(markdown ? proseOf(fresh, markupOf(text)) : {}) };
    expect(await countSpan(revision, revision.whole)).toEqual(countRange(prose));
    expect(await countSpan(revision, part)).toEqual(countSelection(prose, part.start, part.end));
    expect(await slipsAround(revision, revision.whole)).toEqual(await findSlips(prose, segmenter));
    const statistics = new Statistics();
    statistics.add(prose);
    expect(await statisticsOf(revision, [revision.whole])).toEqual(statistics.report());
    expect(await revision.tags(revision.whole, ['upos', 'role'])).toEqual(await segmenter.tag(fresh));
  });
  return fc.assert(property, { seed: 2, numRuns: numRuns * Number(process.env.MORE_RUNS ?? 1), endOnFailure: true });
}
