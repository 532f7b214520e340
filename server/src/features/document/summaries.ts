// What is worked out over a whole document. Each block's share is kept until its marks or its markup change.
import type { Segmentation } from '../../text/marks';
import { countRange, countSelection, sumCounts, type Counts } from '../counts';
import { proseOf } from '../prose';
import { findSlips, type Slip } from '../slips';
import { spansIn, type Span } from '../span';
import { Statistics, type StatisticsReport } from '../statistics';
import { coverOf, spanOf, type Block } from './blockText';
import { stemPieces } from './navigation';
import type { Revision } from './revision';

const MARGIN = 1024;

type Summarise<Summary> = (prose: Segmentation, from: number, to: number, window: Span) => Summary | Promise<Summary>;
type Cache<Summary> = WeakMap<Uint8Array, { markup: string; summary: Summary }>;

const blockCounts: Cache<Counts> = new WeakMap();
const blockSlips: Cache<Slip[]> = new WeakMap();

/** Hands over a span's prose, with enough on both sides to judge its edges. */
async function withProse<Summary>(revision: Revision, span: Span, summarise: Summarise<Summary>): Promise<Summary> {
  const window = revision.text.around(span, MARGIN);
  const markup = spansIn(await revision.markup(), window);
  const excerpt = await revision.read(window);
  const prose = markup.length > 0 ? proseOf(excerpt, markup, excerpt.start) : excerpt;
  return summarise(prose, span.start - excerpt.start, span.end - excerpt.start, window);
}

async function summariseBlocks<Summary>(
  revision: Revision,
  span: Span,
  cache: Cache<Summary>,
  summarise: Summarise<Summary>,
  signal?: AbortSignal,
): Promise<[Block, Summary][]> {
  const allMarkup = await revision.markup();
  const summaries: [Block, Summary][] = [];
  for await (const batch of revision.batches(span)) {
    signal?.throwIfAborted();
    for (const block of batch) {
      revision.check();
      const own = spanOf(block);
      const part = { start: Math.max(own.start, span.start), end: Math.min(own.end, span.end) };
      if (part.end - part.start < block.text.length) {
        summaries.push([block, await withProse(revision, part, summarise)]);
        continue;
      }
      const marks = revision.marksOf(block);
      const markup = spansIn(allMarkup, revision.text.around(own, MARGIN))
        .map(({ start, end }) => `${start - own.start}:${end - own.start}`)
        .join();
      let cached = cache.get(marks);
      if (cached?.markup !== markup) {
        cached = { markup, summary: await withProse(revision, own, summarise) };
        cache.set(marks, cached);
      }
      summaries.push([block, cached.summary]);
    }
  }
  revision.check();
  return summaries;
}

/** Counts what a span touches. */
export async function countSpan(revision: Revision, span: Span, signal?: AbortSignal): Promise<Counts> {
  const head = { start: span.start, end: Math.min(span.end, span.start + MARGIN) };
  const rest = await summariseBlocks(revision, { start: head.end, end: span.end }, blockCounts, countRange, signal);
  const first = await withProse(revision, head, countSelection);
  return sumCounts([first, ...rest.map(([, counts]) => counts)]);
}

/** The slips of the blocks that hold a span. */
export async function slipsAround(revision: Revision, span: Span, signal?: AbortSignal): Promise<Slip[]> {
  const moved = (slip: Slip, by: number): Slip => ({ ...slip, start: slip.start + by, end: slip.end + by });
  const check: Summarise<Slip[]> = async (prose, from, to, window) => {
    const languages = await revision.languageMap(window);
    return (await findSlips({ ...prose, languages }, revision.segmenter, from, to)).map((slip) => moved(slip, -from));
  };
  const found = await summariseBlocks(revision, coverOf(revision.text.blocksIn(span)), blockSlips, check, signal);
  return found.flatMap(([block, slips]) => slips.map((slip) => moved(slip, block.start)));
}

export async function statisticsOf(revision: Revision, spans: Span[], byStem = false): Promise<StatisticsReport> {
  const statistics = new Statistics();
  for (const span of spans) {
    for await (const piece of revision.pieces(span)) {
      await withProse(revision, piece, async (prose, from, to, window) =>
        statistics.add(prose, from, to, byStem ? await stemPieces(revision, window, byStem) : undefined),
      );
    }
  }
  return statistics.report();
}
