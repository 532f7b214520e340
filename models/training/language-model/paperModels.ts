// The paper's models. Each gives, for a text, the probability of every symbol after the first.
import type { NgramTable } from '../../../server/src/languages/prediction/ngramTable';
import type { RecurrentNetwork } from '../../../server/src/languages/prediction/recurrentNetwork';

/** About the square root of the vocabulary's size. The paper gives no number. */
export const CLASSES = 50;

export type Reader = (symbols: Int32Array) => Promise<Float64Array>;

/** The tuning of discriminative weights. */
export interface Tuning {
  epsilon: number;
  alpha: number;
}

export interface VerbClasses {
  /** Each symbol's class in the output layer. */
  classes: Int32Array;
  isVerb: boolean[];
}

/** What the paper's equation 4 adds, before α: to each class, relative to its probability, and to all together. */
export interface Boost {
  ofClass: Float64Array;
  total: number;
}

export function ngramReader(table: NgramTable): Reader {
  const next = new Float32Array(table.unigrams.length);
  return (symbols) =>
    Promise.resolve(
      Float64Array.from(symbols.subarray(1), (symbol, index) => {
        table.predict(symbols, index + 1, next);
        return next[symbol];
      }),
    );
}

/** Each verb more probable than ε adds 1 / P(verb | class) to its class. */
export function boostsOf(next: Float32Array, { classes, isVerb }: VerbClasses, epsilons: number[]): Boost[] {
  const least = Math.min(...epsilons);
  const ofClass = new Float64Array(CLASSES);
  const verbs: number[] = [];
  for (let symbol = 0; symbol < next.length; symbol++) {
    ofClass[classes[symbol]] += next[symbol];
    if (next[symbol] > least && isVerb[symbol]) verbs.push(symbol);
  }
  return epsilons.map((epsilon) => {
    const boost = { ofClass: new Float64Array(CLASSES), total: 0 };
    for (const verb of verbs.filter((symbol) => next[symbol] > epsilon)) {
      boost.ofClass[classes[verb]] += 1 / next[verb];
      boost.total += ofClass[classes[verb]] / next[verb];
    }
    return boost;
  });
}

/** The paper's equation 5. As printed it is not divided by its sum, and so is not a probability. */
export function tuned(probability: number, own: number, total: number, alpha: number, asPrinted = false): number {
  return (probability * (1 + alpha * own)) / (asPrinted ? 1 : 1 + alpha * total);
}

/** A network's reading of a text, with what the tuning needs for each of some values of ε. */
export class Reading {
  readonly plain: Float64Array;
  private readonly boosts: { own: Float64Array; total: Float64Array }[];

  private constructor(
    length: number,
    private readonly epsilons: number[],
  ) {
    this.plain = new Float64Array(length);
    this.boosts = epsilons.map(() => ({ own: new Float64Array(length), total: new Float64Array(length) }));
  }

  static async of(
    network: RecurrentNetwork,
    symbols: Int32Array,
    verbs: VerbClasses,
    epsilons: number[] = [],
  ): Promise<Reading> {
    const reading = new Reading(symbols.length - 1, epsilons);
    await network.read(symbols.subarray(0, -1), undefined, (next, index) => {
      const symbol = symbols[index + 1];
      reading.plain[index] = next[symbol];
      if (epsilons.length === 0) return;
      boostsOf(next, verbs, epsilons).forEach(({ ofClass, total }, choice) => {
        reading.boosts[choice].own[index] = ofClass[verbs.classes[symbol]];
        reading.boosts[choice].total[index] = total;
      });
    });
    return reading;
  }

  tuned({ epsilon, alpha }: Tuning, asPrinted = false): Float64Array {
    const { own, total } = this.boosts[this.epsilons.indexOf(epsilon)];
    return this.plain.map((probability, index) => tuned(probability, own[index], total[index], alpha, asPrinted));
  }
}

/** With the paper's λ of a half. */
export function interpolated(a: Float64Array, b: Float64Array): Float64Array {
  return a.map((probability, index) => (probability + b[index]) / 2);
}

export function perplexity(probabilities: Float64Array): number {
  return Math.exp(-probabilities.reduce((sum, probability) => sum + Math.log(probability), 0) / probabilities.length);
}
