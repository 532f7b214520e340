import { TshegError } from '../../errors';
import type { Language } from '../../languages/language';
import { LOG_LETTER } from '../../languages/prediction/scoring';
import type { Segmenter } from '../segmenter';
import { predictorOf } from './place';

export interface Hypothesis {
  text: string;
  /** The recogniser's: a log-probability, or any score where more is better. */
  score: number;
}

export interface Rescored extends Hypothesis {
  logProbability: number;
  tokens: number;
  total: number;
}

export interface Weights {
  /** Of the language model's log-probability. */
  weight: number;
  /** Added for each token, against the model's liking for short texts. */
  bonus: number;
}

export const DEFAULT_WEIGHTS: Weights = { weight: 1, bonus: 0 };

/** The model does not spell out numbers or other scripts. If they were free, a text could win by being garbled. */
const UNREAD_CHARACTERS = /\p{N}|(?![\u0f00-\u0fff])\p{L}/gu;

export function parseNumber(field: string): number | undefined {
  return field.trim() !== '' && Number.isFinite(Number(field)) ? Number(field) : undefined;
}

/** Reads `id`, TAB, `score`, TAB, `text`. `place` starts the message for a line that is not that. */
export function parseHypothesis(line: string, place: string): Hypothesis & { id: string } {
  const [id, field = '', ...text] = line.replace(/^\ufeff/u, '').split('\t');
  const score = parseNumber(field);
  if (text.length === 0) throw new TshegError(`${place}: A line needs an id, a score and a text, parted by tabs.`);
  if (score === undefined) throw new TshegError(`${place}: The score, in the second column, is not a number.`);
  return { id, score, text: text.join('\t') };
}

/** Best first. Equal totals keep their order. */
export function rank<Own extends Omit<Rescored, 'total'>>(
  hypotheses: Own[],
  { weight, bonus }: Weights,
): (Own & Rescored)[] {
  return hypotheses
    .map((own) => ({ ...own, total: own.score + weight * own.logProbability + bonus * own.tokens }))
    .sort((a, b) => b.total - a.total);
}

/** One language's model judges the whole list. Without one, the list keeps its own scores. */
export async function rescore(
  hypotheses: Hypothesis[],
  language: Language | undefined,
  segmenter: Segmenter,
  weights: Weights,
): Promise<Rescored[]> {
  const predictor = await predictorOf(language, segmenter);
  const scored: Omit<Rescored, 'total'>[] = [];
  for (const { text, score } of hypotheses) {
    const { logProbability, tokens } = (await predictor?.score(`${text}\n`)) ?? { logProbability: 0, tokens: 0 };
    const unread = predictor ? (text.match(UNREAD_CHARACTERS)?.length ?? 0) : 0;
    scored.push({ text, score, logProbability: logProbability + unread * LOG_LETTER, tokens });
  }
  return rank(scored, weights);
}
