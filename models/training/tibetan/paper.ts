// The experiments of Ma, Li and He, "Fusion of Word Clustering Features for Tibetan Part of Speech Tagging Based on
// Maximum Entropy Model".
import type { WordColumn } from '../../../server/src/languages/tibetan/wordColumns';
import type { Design, Stage, Window } from '../job';
import type { TaggerData } from './taggerData';
import type { TaggerRecipe } from './trainWordTagger';
import { numberFeatures } from './wordTables';

export interface Experiment {
  name: string;
  features: string;
  /** The paper's accuracy, on its own corpus. */
  reported?: number;
  windows: Partial<Record<WordColumn, Window>>;
  design: Design;
}

const T1: Experiment['windows'] = { word: [2, 2], pairBefore: [1, 0], pairAfter: [0, 1], pairAround: [0, 0] };
const C1: Experiment['windows'] = { ...T1, cluster: [2, 2] };
const MAXENT: Design = { kind: 'linear', widths: [] };
export const MAXENT_TRAINING = {
  objective: 'tags',
  epochs: 6,
  optimizer: 'adagrad',
  rate: 0.3,
  schedule: 'constant',
  batchRows: 4096,
} satisfies Omit<Stage, 'dataset'>;

const ROWS: [features: string, reported: number, windows: Experiment['windows']][] = [
  ['Words', 90.32, T1],
  ['Words, clusters', 90.73, C1],
  ['Words, clusters, own syllables', 90.9, { ...C1, first: [0, 0], last: [0, 0] }],
  ['As 3, last syllable before', 90.78, { ...C1, first: [0, 0], last: [1, 0] }],
  ['As 3, first syllable after', 91.13, { ...C1, first: [0, 1], last: [0, 0] }],
  ['As 3, both of those', 90.61, { ...C1, first: [0, 1], last: [1, 0] }],
];

export const SIX_EXPERIMENTS: Experiment[] = ROWS.map(([features, reported, windows], index) => ({
  name: `Experiment ${index + 1}`,
  features,
  reported,
  windows,
  design: MAXENT,
}));

export const PAPERS_BEST = SIX_EXPERIMENTS[4];

export const CRF: Experiment = {
  name: 'CRF',
  features: 'As 5',
  reported: 89.8,
  windows: PAPERS_BEST.windows,
  design: { ...MAXENT, crf: true, fitWith: 'crfsuite' },
};

/** A check that the baseline loses nothing by the way that it is fitted. */
export const CONVERGED: Experiment = {
  name: 'Experiment 5 by L-BFGS',
  features: 'As 5',
  windows: PAPERS_BEST.windows,
  design: { ...MAXENT, fitWith: 'maxent' },
};

/** The paper's tables 8 and 9, for the categories that have a UPOS tag: two accuracies, and the share of errors. */
export const REPORTED_BY_TAG: Partial<Record<string, [crf: number, maxent: number, errors?: number]>> = {
  NOUN: [94.4, 95, 19],
  VERB: [94, 92, 11],
  ADJ: [69.6, 72.6, 9],
  ADV: [60.5, 73.2, 6],
  PRON: [92.12, 95],
  ADP: [98, 96.4, 6],
  PART: [87, 87.5, 9],
  NUM: [72.21, 73, 7],
  SCONJ: [86.34, 88.2, 9],
};

export function recipeOf({ name, windows, design }: Experiment, { training, dev, clusters }: TaggerData): TaggerRecipe {
  const columns = (Object.keys(windows) as WordColumn[]).map((column) => {
    // A pair that was seen once would only slow the fitting.
    const weight = column.startsWith('pair') ? 1 / 2 : 1;
    const values = column === 'cluster' ? clusters : numberFeatures(column, [[training, weight]]);
    return [column, { dim: 1, window: windows[column], values }] as const;
  });
  return {
    name: name.toLowerCase().replaceAll(' ', '-'),
    columns: Object.fromEntries(columns),
    labels: ['upos'],
    training,
    design,
    stages: [{ ...MAXENT_TRAINING, dataset: [training] }],
    dev,
  };
}
