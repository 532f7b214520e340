import type { Reading } from '../language';

export interface TwoParts {
  /** The probability that the word has no parts. */
  whole: number;
  /** Its readings in two parts, given that it has parts. */
  readings: Reading[];
}

/** A model of one joint. It takes and gives normal spellings, and its readings come best first. */
export interface JointModel {
  /** How many times a word's parts are split again. */
  readonly depth: number;
  /** Without `force`, a word that is known to be whole needs no readings. */
  split(words: string[], force: boolean): Promise<TwoParts[]>;
  join(pairs: string[][]): Promise<Reading[][]>;
}
