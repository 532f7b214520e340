// What a document's own text says about its next symbol: names and phrases come back.
import { UNKNOWN } from './vocabulary';

/** How many symbols back the text is searched. */
const MEMORY_SYMBOLS = 3000;
const LONGEST_MATCH = 8;
const RECENCY = Float32Array.from({ length: MEMORY_SYMBOLS + 1 }, (_, distance) => 1 / (distance + 60));
/** Stands in for the frequency of a syllable that the vocabulary lacks, as a share of all such syllables. */
const SHARE_OF_UNKNOWN = 0.02;

/** A distribution over a few symbols. It may be empty. */
export interface Opinion {
  symbols: number[];
  /** For each of them, its probability times `total`. */
  weights: number[];
  total: number;
}

export interface Recall {
  opinions: Opinion[];
  /** What tells how far to trust them. */
  evidence: number[];
}

/** Sums weights by symbol. */
class Tally {
  symbols: number[] = [];
  count = 0;
  readonly weights: Float64Array;

  constructor(size: number) {
    this.weights = new Float64Array(size);
  }

  add(symbol: number, weight: number): void {
    if (this.weights[symbol] === 0) this.symbols.push(symbol);
    this.weights[symbol] += weight;
    this.count++;
  }

  /** With each weight multiplied by its symbol's factor. */
  opinion(factors?: Float32Array): Opinion {
    const { symbols } = this;
    const weights: number[] = [];
    let total = 0;
    for (const symbol of symbols) {
      const weight = this.weights[symbol] * (factors ? factors[symbol] : 1);
      weights.push(weight);
      total += weight;
    }
    return { symbols: total > 0 ? symbols : [], weights, total };
  }

  clear(): void {
    for (const symbol of this.symbols) this.weights[symbol] = 0;
    this.symbols = [];
    this.count = 0;
  }
}

export class Memory {
  /** All recent symbols, then those that followed the last one, the last two, and the last three or more. */
  private readonly tallies: Tally[];
  /** For each symbol, one over the root of its usual frequency: a rare one that came once is likelier to come back. */
  private readonly rarity: Float32Array;
  private readonly factors: Float32Array;

  constructor(capacity: number, unigrams: Float32Array) {
    this.tallies = Array.from({ length: 4 }, () => new Tally(capacity));
    this.factors = new Float32Array(capacity);
    this.rarity = this.factors.map((_, symbol) => (unigrams[symbol] ?? unigrams[UNKNOWN] * SHARE_OF_UNKNOWN) ** -0.5);
  }

  /** Each tally gives two opinions: its own, and one that leans to what the network finds fitting here. */
  recall(history: Int32Array, end: number, network: Float32Array): Recall {
    const longest = this.count(history, end);
    const { rarity, factors } = this;
    const [recent, ...followers] = this.tallies;
    for (const symbol of recent.symbols) {
      factors[symbol] = network[symbol < network.length ? symbol : UNKNOWN] * rarity[symbol];
    }
    const opinions = [recent.opinion(), recent.opinion(factors)];
    const evidence = [Math.log1p(recent.count) / 4, longest / 4];
    for (const tally of followers) {
      const { symbols, count } = tally;
      let expected = 0;
      for (const symbol of symbols) {
        const fit = network[symbol < network.length ? symbol : UNKNOWN];
        factors[symbol] = Math.sqrt(fit);
        expected += fit;
      }
      opinions.push(tally.opinion(), tally.opinion(factors));
      evidence.push(Math.sign(count), Math.log1p(count), Math.log1p(symbols.length), expected);
      evidence.push(count > 0 ? Math.log(expected + 1e-6) / 4 : 0);
    }
    return { opinions, evidence };
  }

  /** Fills the tallies, and returns the length of the longest earlier match of the text's end. */
  private count(history: Int32Array, end: number): number {
    for (const tally of this.tallies) tally.clear();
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
