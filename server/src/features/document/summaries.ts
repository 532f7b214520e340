// What is worked out over a whole document. Each block's share is kept until its marks or its markup change.
import type { Segmentation } from '../../text/marks';
import { countRange, countSelection, sumCounts, type Counts } from '../counts';
import { proseOf } from '../markdown';
import { findSlips, type Slip, type Spelling } from '../slips';
import { countWhile } from '../sorted';
import type { Span } from '../span';
import { Statistics } from '../statistics';
import { spanOf, type Block } from './blockText';
import type { Revision } from './revision';

const MARGIN = 1024;

type Summarise<Summary> = (prose: Segmentation, from: number, to: number) => Summary;
type Cache<Summary> = WeakMap<Uint8Array, { markup: string; summary: Summary }>;

const blockCounts: Cache<Counts> = new WeakMap();
const blockSlips: Cache<Slip[]> = new WeakMap();

function markupIn(markup: Span[], { start, end }: Span): Span[] {
  return markup.slice(
    countWhile(markup, (span) => span.end <= start),
    countWhile(markup, (span) => span.start < end),
  );
}

/** Hands over a span's prose, with enough on both sides to judge its edges. */
async function withProse<Summary>(revision: Revision, span: Span, summarise: Summarise<Summary>): Promise<Summary> {
  const window = revision.text.around(span, MARGIN);
  const markup = markupIn(await revision.markup(), window);
  const excerpt = await revision.read(window);
  const prose = markup.length > 0 ? proseOf(excerpt, markup, excerpt.start) : excerpt;
  return summarise(prose, span.start - excerpt.start, span.end - excerpt.start);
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
      const marks = revision.marksOf(block) as Uint8Array;
      const markup = markupIn(allMarkup, revision.text.around(own, MARGIN))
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
export async function slipsAround(revision: Revision, spelling: Spelling, span: Span): Promise<Slip[]> {
  const moved = (slip: Slip, by: number): Slip => ({ ...slip, start: slip.start + by, end: slip.end + by });
  const blocks = revision.text.blocksIn(span);
  const cover = { start: blocks[0].start, end: spanOf(blocks[blocks.length - 1]).end };
  const found = await summariseBlocks(revision, cover, blockSlips, (prose, from, to) =>
    findSlips(prose, spelling, from, to).map((slip) => moved(slip, -from)),
  );
  return found.flatMap(([block, slips]) => slips.map((slip) => moved(slip, block.start)));
}

export async function statisticsOf(revision: Revision, spans: Span[]): Promise<ReturnType<Statistics['report']>> {
  const statistics = new Statistics();
  for (const span of spans) {
    for await (const piece of revision.pieces(span)) {
      await withProse(revision, piece, (prose, from, to) => statistics.add(prose, from, to));
    }
  }
  return statistics.report();
}
