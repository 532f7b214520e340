/** Where a writer is, and what to look for there. */
export interface Cursor {
  /** The text up to the syllable being typed. */
  before: string;
  /** The normal spelling of what there is of that syllable. */
  typed: string;
  after: string;
  most: number;
  /** A continuation goes on while it is this probable, given its first syllable. */
  sureAbove: number;
  isWellFormed: (spelling: string) => boolean;
}

export interface PredictedSyllable {
  spelling: string;
  /** Of the continuation up to here, given that a syllable comes and starts as typed. */
  probability: number;
  /** The probability that it is written without a tsheg. */
  bare: number;
}

export interface Continuation {
  syllables: PredictedSyllable[];
  /** The likeliest syllable after them, unless a space, a shad or the like is likelier. */
  sequel?: string;
}

export interface Score {
  /** A natural logarithm. */
  logProbability: number;
  tokens: number;
}

export interface Predictor {
  /** Best first. No two start with the same syllable. */
  continuations(cursor: Cursor): Promise<Continuation[]>;
  score(text: string, before?: string): Promise<Score>;
}
