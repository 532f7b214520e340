// What to train: the JSON that networks/job.py reads.

/** How many rows before and after a row are read. */
export type Window = [before: number, after: number];

export interface ColumnDesign {
  /** The length of each value's vector. */
  dim: number;
  /** For linear, window and cascade networks. Without it, the row alone. */
  window?: Window;
  /** What a cascade's linear gate reads. Without it, nothing. */
  gate?: Window;
  /** How often a value is shown as unknown in training. */
  dropout?: number;
}

export interface Design {
  kind: 'linear' | 'window' | 'cnn' | 'lstm' | 'gru' | 'cascade';
  /** One for each hidden layer. */
  widths: number[];
  dropout?: number;
  batchNorm?: boolean;
  crf?: boolean;
  /** Reads the last `count` columns as a row's letters, into one vector. For convolutional and recurrent networks. */
  letters?: { kind: 'cnn' | 'lstm' | 'gru'; count: number; width: number };
  /** The log-odds above which a cascade's gate decides alone. */
  sureAbove?: number;
  /** A library that fits a linear model in place of the training loop. */
  fitWith?: 'crfsuite' | 'svm' | 'maxent';
}

export interface Stage<Dataset = Int32Array> {
  dataset: Dataset;
  objective: 'tags' | 'soft' | 'masked' | 'next';
  epochs: number;
  optimizer: 'adam' | 'sgd' | 'adagrad' | 'adadelta' | 'rmsprop';
  /** The highest learning rate. A cyclical one falls to a tenth of it. */
  rate: number;
  schedule: 'constant' | 'cyclical' | 'decay';
  batchRows: number;
  weightDecay?: number;
}

export interface Job {
  columns: (ColumnDesign & { size: number; contextual: boolean })[];
  tags: number;
  design: Design;
  /** A dataset whose skip-gram vectors start the first column off. */
  skipGram?: Int32Array;
  /** The folder of an earlier job of the same design, whose encoder this one starts from. Columns may be appended. */
  pretrained?: string;
  /** The folder of an earlier job, whose first column's vectors this one starts from. */
  vectors?: string;
  stages: Stage[];
  dev: Int32Array;
  seed: number;
}

export interface Cost {
  /** Processor time. */
  seconds: number;
  parameters: number;
}

export const NO_TARGET = -1;
/** A soft target is a probability times this. */
export const SOFT_SCALE = 10_000;

/** The `view` of the trained network's card. */
export function viewOf({ design, columns }: Job): number | undefined {
  if (design.crf || design.kind === 'lstm' || design.kind === 'gru') return undefined;
  if (design.kind === 'cnn') return design.widths.length;
  return Math.max(0, ...columns.flatMap(({ window = [], gate = [] }) => [...window, ...gate]));
}
