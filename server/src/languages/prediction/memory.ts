// What a document's own text says about its next symbol: names and phrases come back.
import { UNKNOWN } from './vocabulary';

/** How many symbols back the text is searched. */
const MEMORY_SYMBOLS = 3000;
const LONGEST_MATCH = 8;
const RECENCY = Float32Array.from({ length: MEMORY_SYMBOLS + 1 }, (_, distance) => 1 / (distance + 60));
/** Stands in for the frequency of a syllable that the vocabulary lacks, as a share of all such syllables. */
const SHARE_OF_UNKNOWN = 0.02;

/** Weights for a few symbols, in buffers that are used again for each place. It may be empty. */
export class Opinion {
  /** The first `size` have a weight. */
  readonly symbols: Uint16Array;
  size = 0;
  /** For each symbol, its probability times `total`. */
  readonly weights: Float32Array;
  total = 0;
  /** How many weights were added. */
  count = 0;

  constructor(capacity: number) {
    this.symbols = new Uint16Array(capacity);
    this.weights = new Float32Array(capacity);
  }

  add(symbol: number, weight: number): void {
    if (weight === 0) return;
    if (this.weights[symbol] === 0) this.symbols[this.size++] = symbol;
    this.weights[symbol] += weight;
    this.total += weight;
    this.count++;
  }

  addTo(distribution: Float32Array, share: number): void {
    const { symbols, size, weights } = this;
    const scale = share / this.total;
    for (let index = 0; index < size; index++) distribution[symbols[index]] += scale * weights[symbols[index]];
  }

  clear(): void {
    for (let index = 0; index < this.size; index++) this.weights[this.symbols[index]] = 0;
    this.size = this.total = this.count = 0;
  }
}

export interface Recall {
  opinions: Opinion[];
  /** What tells how far to trust them. */
  evidence: number[];
}

export class Memory {
  /** All recent symbols, then those that followed the last one, the last two, and the last three or more. */
  private readonly tallies: Opinion[];
  /** Each tally, and after it the same with a lean to what the network finds fitting here. */
  private readonly opinions: Opinion[];
  /** For each symbol, one over the root of its usual frequency: a rare one that came once is likelier to come back. */
  private readonly rarity: Float32Array;

  constructor(capacity: number, unigrams: Float32Array) {
    this.tallies = Array.from({ length: 4 }, () => new Opinion(capacity));
    this.opinions = this.tallies.flatMap((tally) => [tally, new Opinion(capacity)]);
    this.rarity = new Float32Array(capacity).fill(unigrams[UNKNOWN] * SHARE_OF_UNKNOWN);
    this.rarity.set(unigrams);
    this.rarity = this.rarity.map((frequency) => frequency ** -0.5);
  }

  recall(history: Int32Array, end: number, network: Float32Array): Recall {
    const { tallies, opinions } = this;
    for (const opinion of opinions) opinion.clear();
    const longest = this.count(history, end);
    const evidence = [Math.log1p(tallies[0].count) / 4, longest / 4];
    tallies.forEach(({ count, size }, order) => {
      const expected = this.lean(order, network);
      if (order === 0) return;
      evidence.push(Math.sign(count), Math.log1p(count), Math.log1p(size), expected);
      evidence.push(count > 0 ? Math.log(expected + 1e-6) / 4 : 0);
    });
    return { opinions, evidence };
  }

  /** Fills a tally's second opinion, and returns the probability that the network gives its symbols. */
  private lean(order: number, network: Float32Array): number {
    const { symbols, size, weights } = this.tallies[order];
    const leaning = this.opinions[2 * order + 1];
    let expected = 0;
    for (let index = 0; index < size; index++) {
      const symbol = symbols[index];
      const fit = network[symbol < network.length ? symbol : UNKNOWN];
      leaning.add(symbol, Math.fround(weights[symbol] * (order === 0 ? fit * this.rarity[symbol] : Math.sqrt(fit))));
      expected += fit;
    }
    return expected;
  }

  /** Fills the tallies, and returns the length of the longest earlier match of the text's end. */
  private count(history: Int32Array, end: number): number {
    const [recent, ...followers] = this.tallies;
    const last = history[end - 1];
    let longest = 0;
    for (let at = Math.max(1, end - MEMORY_SYMBOLS); at < end; at++) {
      const weight = RECENCY[end - at];
      recent.add(history[at], weight);
      if (history[at - 1] !== last) continue;
      let length = 1;
      while (length < Math.min(LONGEST_MATCH, at) && history[at - 1 - length] === history[end - 1 - length]) length++;
      longest = Math.max(longest, length);
      for (let order = 0; order < Math.min(length, followers.length); order++) {
        followers[order].add(history[at], Math.sqrt(weight) * length);
      }
    }
    return longest;
  }
}
