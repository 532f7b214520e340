import type { Session } from '../../inference/runtime';
import { extendKey } from '../../text/syllables';

/** How many vectors the dense layers' features share, and how many weights the linear ones. */
export const DENSE_SLOTS = 2 ** 13;
export const LINEAR_SLOTS = 2 ** 17;
const MOST_COLUMNS = 48;

/** The hashed features of candidates, a row each: first those for the dense layers, then the linear ones. */
export class FeatureRows {
  denseColumns = 0;
  rows = 0;
  private values: Int32Array;
  private length = 0;
  private column = 0;

  /** Growing costs a copy, so it starts with room for the rows that are expected. */
  constructor(expectedRows = 0) {
    this.values = new Int32Array((expectedRows + 1) * MOST_COLUMNS);
  }

  get features(): Int32Array {
    return this.values.subarray(0, this.length);
  }

  startRow(): void {
    this.rows++;
    this.column = 0;
    if (this.length + MOST_COLUMNS <= this.values.length) return;
    const larger = new Int32Array(this.values.length * 2);
    larger.set(this.values);
    this.values = larger;
  }

  dense(value: number): void {
    this.values[this.length++] = extendKey(value, ++this.column << 24) & (DENSE_SLOTS - 1);
    this.denseColumns = this.column;
  }

  /** A weight for these values together. */
  linear(first: number, second = 0, third = 0): void {
    const key = extendKey(extendKey(extendKey(first, ++this.column << 24), second), third);
    this.values[this.length++] = key & (LINEAR_SLOTS - 1);
  }
}

/** For each row: how it ranks among its word's candidates, and how it speaks for splitting the word at all. */
export async function scoreRows(
  session: Session,
  { features, rows }: FeatureRows,
): Promise<Record<'ranks' | 'evidence', Float32Array>> {
  if (rows === 0) return { ranks: new Float32Array(), evidence: new Float32Array() };
  const { ranks, evidence } = await session.run(features, [1, rows, features.length / rows]);
  return { ranks, evidence };
}

export function logSumExp(scores: Float32Array): number {
  let highest = -Infinity;
  for (let index = 0; index < scores.length; index++) highest = Math.max(highest, scores[index]);
  let sum = 0;
  for (let index = 0; index < scores.length; index++) sum += Math.exp(scores[index] - highest);
  return highest + Math.log(sum);
}
