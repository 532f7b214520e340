import type { Runtime } from '../inference/runtime';
import type { Scan } from '../text/scanner';

/** A language's loaded model. */
export interface WordFinder {
  /** How many syllables on either side of a boundary can change it. */
  readonly reach: number;
  /** Marks the words inside each run, and fills in the scan's probabilities if it has room for them. */
  markWords(scan: Scan): Promise<void>;
  /** Whether the model's vocabulary has this syllable, given in its normal spelling. */
  knowsSyllable(spelling: string): boolean;
}

export interface Language {
  /** What `--language` takes. */
  readonly code: string;
  /** In English. In lower case, it names the shipped model's folder. */
  readonly name: string;
  load(modelDirectory: string, runtime: Runtime): Promise<WordFinder>;
}
