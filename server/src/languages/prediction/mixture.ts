import { Memory, type Opinion } from './memory';
import type { NgramTable } from './ngramTable';
import { LONGEST_CONTEXT } from './ngramTable';
import { addScaled, compare, sumOfSquares } from './vectors';

/** For each symbol, its probability times `total`. */
type Weights = Pick<Opinion, 'weights' | 'total'>;

/** The distributions of the network, each table and the two together; the document's opinions; and the evidence. */
export interface Panel {
  distributions: Weights[];
  opinions: Opinion[];
  evidence: number[];
}

/** For each member of a panel, a weight for each piece of evidence. */
export type Gate = number[][];

/** Who has something to say. */
export function votersOf({ distributions, opinions }: Panel): boolean[] {
  return [...distributions.map(() => true), ...opinions.map(({ size }) => size > 0)];
}

/** Each member's share of the mixture. The shares sum to one. */
export function sharesOf(gate: Gate, evidence: ArrayLike<number>, voters: boolean[]): number[] {
  const odds = gate.map((weights, member) => {
    let score = 0;
    for (let index = 0; index < weights.length; index++) score += weights[index] * evidence[index];
    return voters[member] ? Math.exp(score) : 0;
  });
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** What each member gives one symbol. */
export function votesFor(symbol: number, { distributions, opinions }: Panel): number[] {
  return [...distributions, ...opinions].map(({ weights, total }) => (weights[symbol] ? weights[symbol] / total : 0));
}

/** One symbol's probability in the mixture. */
export function mixOne(panel: Panel, gate: Gate, symbol: number): number {
  const shares = sharesOf(gate, panel.evidence, votersOf(panel));
  return votesFor(symbol, panel).reduce((sum, vote, member) => sum + shares[member] * vote, 0);
}

export function mix(panel: Panel, gate: Gate, into: Float32Array): void {
  const { distributions, opinions, evidence } = panel;
  const shares = sharesOf(gate, evidence, votersOf(panel));
  into.fill(0);
  distributions.forEach(({ weights, total }, member) => addScaled(weights, shares[member] / total, into));
  opinions.forEach((opinion, member) => opinion.addTo(into, shares[distributions.length + member]));
}

/** Gathers panels. Each is good only until the next, whose buffers it shares. */
export class Advisers {
  private readonly memory: Memory;
  private readonly buffers: Float32Array[];
  private readonly agreements: Float32Array[];

  constructor(
    private readonly tables: NgramTable[],
    capacity: number,
  ) {
    this.memory = new Memory(capacity, tables[0].unigrams);
    this.buffers = tables.map(({ unigrams }) => new Float32Array(unigrams.length));
    this.agreements = this.buffers.map((buffer) => buffer.slice());
  }

  consult(history: Int32Array, end: number, network: Float32Array): Panel {
    const { opinions, evidence } = this.memory.recall(history, end, network);
    evidence.push(1, Math.log(sumOfSquares(network)) / 2);
    const agreements = this.tables.map((table, index): Weights => {
      const [own, weights] = [this.buffers[index], this.agreements[index]];
      const depth = table.predict(history, end, own);
      const [total, sureness, overlap] = compare(own, network, weights);
      evidence.push(depth / LONGEST_CONTEXT, Math.log(sureness) / 2, Math.log(overlap) / 2);
      return { weights, total };
    });
    const plain = [network, ...this.buffers].map((weights) => ({ weights, total: 1 }));
    return { distributions: [...plain, ...agreements], opinions, evidence };
  }
}
