// The figures that every kind of evaluation reports.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const RESAMPLES = 1000;
const LISTED_ERRORS = 20;

export interface WordCounts {
  gold: number;
  predicted: number;
  correct: number;
}

/** Every share is from 0 to 1. */
export interface F1Score extends WordCounts {
  precision: number;
  recall: number;
  f1: number;
  /** 95%, from resampling the sentences. */
  f1Interval: [number, number];
}

export interface Mistake {
  gold: string;
  predicted: string;
  count: number;
}

export const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
export const f1Of = ({ gold, predicted, correct }: WordCounts): number => share(2 * correct, gold + predicted);

function sum(counts: WordCounts[]): WordCounts {
  const total = { gold: 0, predicted: 0, correct: 0 };
  for (const { gold, predicted, correct } of counts) {
    total.gold += gold;
    total.predicted += predicted;
    total.correct += correct;
  }
  return total;
}

function bootstrap(sentences: WordCounts[]): [number, number] {
  const random = xoroshiro128plus(1);
  const resample = (): WordCounts[] => sentences.map(() => sentences[uniformInt(random, 0, sentences.length - 1)]);
  const scores = Float64Array.from({ length: RESAMPLES }, () => f1Of(sum(resample()))).sort();
  return [scores[RESAMPLES * 0.025], scores[RESAMPLES * 0.975]];
}

export function f1Score(sentences: WordCounts[]): F1Score {
  const counts = sum(sentences);
  return {
    ...counts,
    precision: share(counts.correct, counts.predicted),
    recall: share(counts.correct, counts.gold),
    f1: f1Of(counts),
    f1Interval: bootstrap(sentences),
  };
}

export function commonest(pairs: [gold: string, predicted: string][]): Mistake[] {
  const mistakes = new Map<string, Mistake>();
  for (const [gold, predicted] of pairs) {
    const key = `${gold}\n${predicted}`;
    mistakes.set(key, { gold, predicted, count: (mistakes.get(key)?.count ?? 0) + 1 });
  }
  return [...mistakes.values()].sort((a, b) => b.count - a.count).slice(0, LISTED_ERRORS);
}
