// The paper's configurations, with the figures that it gives for them.
import { LETTER_COLUMNS } from '../../../server/src/languages/tagging/syllableColumns';
import type { ColumnDesign, Design, Stage } from '../job';

export const GRID_SENTENCES = 4000;
export const GRID_EPOCHS = 6;
export const LONG_EPOCHS = 20;
export const SYLLABLE_DIM = 100;
export const LETTER_DIM = 30;
export const DROPOUT = 0.25;
const HIDDEN = 50;
const CNN_LAYERS = 4;
/** About the paper's 20 sentences. */
const BATCH_ROWS = 700;

export const RATES = { sgd: 0.1, adam: 0.01, adagrad: 0.05, adadelta: 1, rmsprop: 0.003 };

type Encoder = 'cnn' | 'lstm' | 'gru';

export interface Configuration {
  letters?: Encoder;
  syllables: Encoder;
  crf: boolean;
  optimizer: Stage['optimizer'];
  /** The paper's F1, in percent. */
  reported: number;
}

const SYLLABLE_ENCODERS = ['cnn', 'lstm', 'gru'] as const;
const LETTER_ENCODERS = [undefined, ...SYLLABLE_ENCODERS];

function grid(crf: boolean, reported: number[]): Configuration[] {
  const pairs = LETTER_ENCODERS.flatMap((letters) => SYLLABLE_ENCODERS.map((syllables) => ({ letters, syllables })));
  return pairs.map((pair, index) => ({ ...pair, crf, optimizer: 'sgd', reported: reported[index] }));
}

export const WITH_CRF = grid(true, [84.14, 82.55, 83.36, 84.22, 83.15, 83.43, 84.74, 83.1, 82.27, 84.55, 84.16, 83.05]);
export const WITH_SOFTMAX = grid(
  false,
  [84.63, 81.93, 83.77, 83.28, 82.95, 82.79, 84.1, 82.87, 82.42, 85.5, 83.84, 83.58],
);
export const BEST = WITH_SOFTMAX.reduce((a, b) => (b.reported > a.reported ? b : a));

function optimizers(letters: Encoder, syllables: Encoder, reported: number[]): Configuration[] {
  const withSgd = WITH_CRF.filter((other) => other.letters === letters && other.syllables === syllables);
  const others = (['adam', 'adagrad', 'adadelta', 'rmsprop'] as const).map((optimizer, index) => ({
    ...withSgd[0],
    optimizer,
    reported: reported[index],
  }));
  return [...withSgd, ...others];
}

export const BY_OPTIMIZER = [
  optimizers('cnn', 'lstm', [73.0, 82.45, 80.3, 69.28]),
  optimizers('lstm', 'cnn', [84.4, 83.54, 79.6, 84.25]),
  optimizers('gru', 'gru', [82.34, 85.42, 82.27, 76.41]),
];

export const CONFIGURATIONS = [...new Set([...WITH_SOFTMAX, ...WITH_CRF, ...BY_OPTIMIZER.flat()])];

export function nameOf({ letters, syllables, crf }: Configuration): string {
  return `${letters ? `C${letters.toUpperCase()}` : 'NoChar'}+S${syllables.toUpperCase()}${crf ? '+CRF' : ''}`;
}

export function columnsOf({ letters }: Pick<Configuration, 'letters'>): Record<string, ColumnDesign> {
  const letterColumns = letters ? LETTER_COLUMNS.map((name) => [name, { dim: LETTER_DIM }] as const) : [];
  return { syllable: { dim: SYLLABLE_DIM }, ...Object.fromEntries(letterColumns) };
}

export function designOf({ letters, syllables, crf }: Configuration): Design {
  return {
    kind: syllables,
    // A recurrent layer's width is that of each direction.
    widths: syllables === 'cnn' ? Array.from({ length: CNN_LAYERS }, () => HIDDEN) : [HIDDEN / 2],
    dropout: DROPOUT,
    crf,
    letters: letters && { kind: letters, count: LETTER_COLUMNS.length, width: HIDDEN },
  };
}

export function trainingOf({ optimizer }: Configuration, epochs: number): Omit<Stage, 'dataset'> {
  return { objective: 'tags', epochs, optimizer, rate: RATES[optimizer], schedule: 'decay', batchRows: BATCH_ROWS };
}
