import type { Syllables } from '../text/syllables';
import { CHUNK_ROWS, chunksOf, type Chunk } from './chunks';
import type { Card } from './modelFolder';
import type { Session } from './runtime';
import { scoreBestPaths } from './viterbi';

/** A run blocks the event loop and its memory grows with the batch, so batches are bounded. */
export const BATCH_ROWS = 8192;
/** For the wider networks that label words. A batch this small stays in the processor's cache. */
export const WIDE_BATCH_ROWS = 1024;

export interface RowEncoder {
  /** How many rows on either side can change a row's features. */
  readonly reach: number;
  /** The features of these rows, a column at a time. A break row is all zeros. */
  encode(from: number, to: number): Int32Array;
}

/** A score for each tag of each row in the range. */
export interface ScoredRows extends Chunk {
  scores: Float32Array;
}

/** Runs a tagging network over any number of rows. A row's scores never depend on how they are batched. */
export class Network {
  constructor(
    private readonly session: Session,
    readonly card: Card,
    private readonly batchRows = BATCH_ROWS,
  ) {}

  /** How many rows of features on either side can change a row's scores. */
  get reach(): number {
    return this.card.view ?? 2 * CHUNK_ROWS;
  }

  score(syllables: Syllables, encoder: RowEncoder): AsyncGenerator<ScoredRows> {
    return this.card.view === undefined ? this.scoreChunks(syllables, encoder) : this.scoreWindows(syllables, encoder);
  }

  private async *scoreWindows({ length }: Syllables, encoder: RowEncoder): AsyncGenerator<ScoredRows> {
    const { columns, tags } = this.card;
    const margin = this.reach + encoder.reach;
    for (let from = 0; from < length; from += this.batchRows) {
      const to = Math.min(from + this.batchRows, length);
      const first = Math.max(from - margin, 0);
      const last = Math.min(to + margin, length);
      const { scores } = await this.session.run(encoder.encode(first, last), [columns.length, 1, last - first]);
      yield { from, to, scores: scores.subarray((from - first) * tags.length, (to - first) * tags.length) };
    }
  }

  private async *scoreChunks(syllables: Syllables, encoder: RowEncoder): AsyncGenerator<ScoredRows> {
    let batch: Chunk[] = [];
    for (const chunk of chunksOf(syllables)) {
      batch.push(chunk);
      if (chunk.to - batch[0].from < this.batchRows && chunk.to < syllables.length - 1) continue;
      const first = Math.max(batch[0].from - encoder.reach, 0);
      const last = Math.min(chunk.to + encoder.reach, syllables.length);
      const features = encoder.encode(first, last);
      // Chunks of one length run together, since padding would change their scores.
      const byLength: Chunk[][] = [];
      for (const member of batch) (byLength[member.to - member.from] ??= []).push(member);
      for (const group of Object.values(byLength)) yield* await this.scoreGroup(group, features, first, last - first);
      batch = [];
    }
  }

  private async scoreGroup(group: Chunk[], features: Int32Array, first: number, rows: number): Promise<ScoredRows[]> {
    const { columns, tags } = this.card;
    const length = group[0].to - group[0].from;
    const input = new Int32Array(columns.length * group.length * length);
    for (let column = 0; column < columns.length; column++) {
      group.forEach(({ from }, index) => {
        const source = column * rows + from - first;
        input.set(features.subarray(source, source + length), (column * group.length + index) * length);
      });
    }
    const outputs = await this.session.run(input, [columns.length, group.length, length]);
    return group.map((chunk, index) => {
      const scores = outputs.scores.subarray(index * length * tags.length, (index + 1) * length * tags.length);
      if (outputs.transitions) scoreBestPaths(scores, outputs.transitions, tags.length);
      return { ...chunk, scores };
    });
  }
}
