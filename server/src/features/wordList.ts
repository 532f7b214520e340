import type { Scan } from '../text/scanner';

/** The writer's corrections, which win over the model. */
export interface WordList {
  /** How many syllables on either side of a boundary can change it. */
  readonly reach: number;
  apply(scan: Scan): void;
}
