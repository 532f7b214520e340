import type { Score } from './predictor';
import { Encoder } from './encoder';
import type { LanguageModel } from './languageModel';
import { UNKNOWN } from './vocabulary';

/**
 * An unknown syllable also pays for its spelling, each letter of which is one of the script's 125 or the end.
 * Otherwise any nonsense would be as likely as all unknown syllables together.
 */
export const LOG_LETTER = -Math.log(126);

export async function scoreText(model: LanguageModel, text: string, before = ''): Promise<Score> {
  const encoder = new Encoder(model.vocabulary);
  const context = encoder.encode(before);
  const start = context.length;
  const spellingCosts = new Map<number, number>();
  const own = encoder.encode(text, (index, { length }) => spellingCosts.set(index - 1, (length + 1) * LOG_LETTER));
  // A line with nothing to read still pays for its end.
  if (own.length === 1 && text.endsWith('\n')) own.push(model.vocabulary.lineEnd);
  const history = Int32Array.from(context.concat(own.slice(1)));
  const tokens = history.length - start;
  let logProbability = 0;
  const add = (next: Float32Array, index: number): void => {
    const panel = model.consult(history, start + index, next);
    const symbol = history[start + index];
    const cost = spellingCosts.get(index);
    const probability = model.probability(panel, symbol);
    const isNew = cost !== undefined && (symbol === UNKNOWN || probability === 0);
    logProbability += isNew ? Math.log(model.probability(panel, UNKNOWN)) + cost : Math.log(probability);
  };
  if (tokens > 0) {
    const step = await model.prime(history.subarray(0, start));
    add(step.next, 0);
    await model.network.read(history.subarray(start, -1), step, (next, index) => add(next, index + 1));
  }
  return { logProbability, tokens };
}
