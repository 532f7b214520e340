// Trains the paper's networks, and measures them through the product's runtime.
import type { Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { openNetwork } from './assemble';
import { corpusOf, countsOf, symbolsOf } from './corpus';
import type { TibetanData } from './data';
import { frequencyClasses, trainLanguageModel, type Recipe } from './network';
import { CLASSES, perplexity, Reading, type Reader, type Tuning } from './paperModels';

export const WIDTHS = [64];
export const EPOCHS = 2;
export const BETA = 3;
export const EPSILONS = [0.01, 0.03, 0.1, 0.3];
export const ALPHAS = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3];

export const BOLDEST: Tuning = { epsilon: Math.min(...EPSILONS), alpha: Math.max(...ALPHAS) };

const KINDS = [
  { name: 'RNN', cell: 'rnn', rate: 0.006, verbWeight: 1 },
  { name: 'LSTM', cell: 'lstm', rate: 0.015, verbWeight: 1 },
  { name: 'CFR', cell: 'rnn', rate: 0.006, verbWeight: BETA },
] as const;

export interface PaperModel {
  name: string;
  width: number;
  /** Of training. TDW has none of its own. */
  seconds: number;
  read: Reader;
  /** The probability of each token of the test text. */
  test: Float64Array;
  /** Without division by the sum: at this tuning, and at the boldest. */
  tuning?: Tuning & { asPrinted: Float64Array[] };
}

export function paperSymbols(lines: string[], vocabulary: Vocabulary): Int32Array {
  return symbolsOf([corpusOf(lines)], vocabulary);
}

function bestTuning(dev: Reading): Tuning {
  const tunings = EPSILONS.flatMap((epsilon) => ALPHAS.map((alpha) => ({ epsilon, alpha })));
  const scores = tunings.map((tuning) => perplexity(dev.tuned(tuning)));
  return tunings[scores.indexOf(Math.min(...scores))];
}

export async function runGrid(data: TibetanData, isVerb: boolean[]): Promise<PaperModel[]> {
  const { paperVocabulary: vocabulary, news, dev } = data;
  const counts = countsOf(symbolsOf([news], vocabulary), vocabulary);
  const test = paperSymbols(data.test, vocabulary);
  const passes = Array.from({ length: EPOCHS }, () => [news]);
  const models: PaperModel[] = [];
  for (const width of WIDTHS) {
    for (const { name, cell, rate, verbWeight } of KINDS) {
      const reweighted = counts.map((count, symbol) => (isVerb[symbol] ? verbWeight * count : count));
      const verbs = { classes: frequencyClasses(reweighted, CLASSES), isVerb };
      const recipe: Recipe = { cell, width, dropout: 0, rate };
      const lesson = { vocabulary, classes: verbs.classes, passes, dev };
      const trained = await trainLanguageModel(`language-model-${name}-${width}`, recipe, lesson);
      const network = await openNetwork(trained, recipe, vocabulary);
      const readingOf = (symbols: Int32Array, epsilons?: number[]): Promise<Reading> =>
        Reading.of(network, symbols, verbs, epsilons);

      const tuning = name === 'CFR' ? bestTuning(await readingOf(paperSymbols(dev, vocabulary), EPSILONS)) : undefined;
      const reading = await readingOf(test, tuning && [tuning.epsilon, BOLDEST.epsilon]);
      const read: Reader = async (symbols) => (await readingOf(symbols)).plain;
      models.push({ name, width, seconds: trained.cost.seconds, read, test: reading.plain });
      if (!tuning) continue;
      models.push({
        name: 'TDW',
        width,
        seconds: 0,
        read: async (symbols) => (await readingOf(symbols, [tuning.epsilon])).tuned(tuning),
        test: reading.tuned(tuning),
        tuning: { ...tuning, asPrinted: [tuning, BOLDEST].map((own) => reading.tuned(own, true)) },
      });
    }
  }
  return models;
}
