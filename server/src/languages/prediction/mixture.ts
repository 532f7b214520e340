import { Memory, type Opinion } from './memory';
import type { NgramTable } from './ngramTable';
import { LONGEST_CONTEXT } from './ngramTable';

/** The network's and the tables' distributions, the document's opinions, and the evidence that weighs them. */
export interface Panel {
  distributions: Float32Array[];
  opinions: Opinion[];
  evidence: number[];
}

/** For each member of a panel, a weight for each piece of evidence. */
export type Gate = number[][];

/** Who has something to say. */
export function votersOf({ distributions, opinions }: Panel): boolean[] {
  return [...distributions.map(() => true), ...opinions.map(({ symbols }) => symbols.length > 0)];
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

export function mix(panel: Panel, gate: Gate, into: Float32Array): void {
  const { distributions, opinions, evidence } = panel;
  const shares = sharesOf(gate, evidence, votersOf(panel));
  into.fill(0);
  distributions.forEach((distribution, member) => {
    const share = shares[member];
    for (let symbol = 0; symbol < distribution.length; symbol++) into[symbol] += share * distribution[symbol];
  });
  opinions.forEach(({ symbols, weights, total }, member) => {
    const share = shares[distributions.length + member] / total;
    for (let index = 0; index < symbols.length; index++) into[symbols[index]] += share * weights[index];
  });
}

function overlap(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let symbol = 0; symbol < a.length; symbol++) sum += a[symbol] * b[symbol];
  return sum;
}

/** Gathers panels. Each is good only until the next, whose buffers it shares. */
export class Advisers {
  private readonly memory: Memory;
  private readonly buffers: Float32Array[];

  constructor(
    private readonly tables: NgramTable[],
    capacity: number,
  ) {
    this.memory = new Memory(capacity, tables[0].unigrams);
    this.buffers = tables.map(({ unigrams }) => new Float32Array(unigrams.length));
  }

  consult(history: Int32Array, end: number, network: Float32Array): Panel {
    const { opinions, evidence } = this.memory.recall(history, end, network);
    evidence.push(1, Math.log(overlap(network, network)) / 2);
    this.tables.forEach((table, index) => {
      const own = this.buffers[index];
      const depth = table.predict(history, end, own);
      evidence.push(depth / LONGEST_CONTEXT, Math.log(overlap(own, own)) / 2, Math.log(overlap(own, network)) / 2);
    });
    return { distributions: [network, ...this.buffers], opinions, evidence };
  }
}
