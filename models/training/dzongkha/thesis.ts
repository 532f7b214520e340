// The thesis's configurations, with the figures that it gives for them, and the next steps that it proposes.
import type { ColumnDesign, Design, Stage } from '../job';

export const WINDOW_EPOCHS = 8;
/** By a BiLSTM's units. */
export const LSTM_EPOCHS: Record<number, number> = { 256: 4, 512: 2 };
const THESIS_TAGS = ['beg', 'mid', 'end'];
const VECTOR_LENGTH = 300;

export interface Configuration {
  name: string;
  columns: Record<string, ColumnDesign>;
  design: Design;
  tags: string[];
  training: Omit<Stage, 'dataset' | 'objective'>;
  skipGram?: boolean;
  /** The thesis's tag accuracy, in percent. */
  reported?: number;
}

const WINDOW_ACCURACIES = [
  { skipGram: true, byContext: [85.13, 94.02, 94.35, 93.58] },
  { skipGram: false, byContext: [85.29, 93.86, 93.95, 93.56] },
];

export const WINDOW_NETWORKS: Configuration[] = WINDOW_ACCURACIES.flatMap(({ skipGram, byContext }) =>
  byContext.map((reported, context) => ({
    name: `Context ${context}, ${skipGram ? 'skip-gram' : 'random'} vectors`,
    columns: { syllable: { dim: VECTOR_LENGTH, window: [context, context] } },
    design: { kind: 'window', widths: [256], dropout: 0.1, batchNorm: true },
    tags: THESIS_TAGS,
    training: { epochs: WINDOW_EPOCHS, optimizer: 'sgd', rate: 0.02, schedule: 'cyclical', batchRows: 256 },
    skipGram,
    reported,
  })),
);

const LSTM_VARIANTS = [0, 0.2].flatMap((dropout) => [128, VECTOR_LENGTH].map((dim) => ({ dropout, dim })));
const LSTM_ACCURACIES = [
  { units: 256, rate: 0.001, byVariant: [91.05, 91.75, 91.23, 91.38] },
  { units: 256, rate: 0.01, byVariant: [95.25, 94.4, 94.64, 94.58] },
  { units: 256, rate: 0.02, byVariant: [95.21, 94.24, 94.07, 92.22] },
  { units: 512, rate: 0.001, byVariant: [91.76, 92.12, 91.45, 91.81] },
  { units: 512, rate: 0.01, byVariant: [94.24, 93.5, 91.25, 84.86] },
  { units: 512, rate: 0.02, byVariant: [88.9, 89.9, 84.7, 86.44] },
];

function adam(rate: number, epochs = LSTM_EPOCHS[256]): Configuration['training'] {
  return { epochs, optimizer: 'adam', rate, schedule: 'constant', batchRows: 1024 };
}

export const LSTMS: Configuration[] = LSTM_ACCURACIES.flatMap(({ units, rate, byVariant }) =>
  LSTM_VARIANTS.map(({ dropout, dim }, index) => ({
    name: `BiLSTM ${units}, rate ${rate}, vectors ${dim}, dropout ${dropout}`,
    columns: { syllable: { dim } },
    design: { kind: 'lstm', widths: [units], dropout },
    tags: THESIS_TAGS,
    training: adam(rate, LSTM_EPOCHS[units]),
    reported: byVariant[index],
  })),
);

/** The best in the thesis. */
export const BEST_LSTM = LSTMS.reduce((a, b) => ((b.reported ?? 0) > (a.reported ?? 0) ? b : a));

function affixes(dim: number): Record<string, ColumnDesign> {
  const names = ['prefix', 'suffix'].flatMap((end) => [1, 2, 3, 4].map((length) => `${end}${length}`));
  return Object.fromEntries(names.map((name) => [name, { dim }]));
}

function fromLibrary(name: string, fitWith: Design['fitWith'], reported: number): Configuration {
  return {
    name,
    columns: { syllable: { dim: 1, window: [3, 3] }, ...affixes(1) },
    design: { kind: 'linear', widths: [], crf: fitWith === 'crfsuite', fitWith },
    tags: THESIS_TAGS,
    training: adam(0),
    reported,
  };
}

export const CLASSICAL = [fromLibrary('SVM', 'svm', 80), fromLibrary('CRF', 'crfsuite', 92.7)];

const CNN: Configuration = {
  name: 'CNN',
  columns: { syllable: { dim: 128, dropout: 0.05 } },
  design: { kind: 'cnn', widths: [96, 96, 96], dropout: 0.2 },
  tags: THESIS_TAGS,
  training: { ...adam(0.01, WINDOW_EPOCHS), schedule: 'decay' },
};

export const NEXT_STEPS: Configuration[] = [
  {
    ...BEST_LSTM,
    name: 'BiLSTM with a tag for one-syllable words',
    tags: ['single', ...THESIS_TAGS],
    reported: undefined,
  },
  CNN,
  { ...CNN, name: 'CNN with a CRF', design: { ...CNN.design, crf: true } },
  {
    ...CNN,
    name: 'CNN with letter features',
    columns: { ...CNN.columns, stem: { dim: 32, dropout: 0.05 }, ...affixes(8) },
  },
];
