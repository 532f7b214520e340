// Prediction for texts in which each line stands alone.
import type { Language } from '../../languages/language';
import type { Score } from '../../languages/prediction/predictor';
import { linesOf } from '../lines';
import type { Segmented, Segmenter } from '../segmenter';
import { complete, type Completion, type CompletionOptions } from './completions';
import { lineLanguage, predictorOf, surroundingsOf } from './place';

type Detected = Pick<Segmented, 'text' | 'languages'>;

export interface LineOptions extends Omit<CompletionOptions, 'language'> {
  /** A document that each line is taken to follow. */
  document?: string;
}

export interface LineScore extends Score {
  perplexity: number;
}

export async function* predictLines({ text, languages }: Detected, options: LineOptions): AsyncGenerator<Completion[]> {
  const { document = '' } = options;
  // Only its end bears on a line, and joining each line to the whole of it would cost its whole length.
  const above = document && `${surroundingsOf(document, { start: document.length, end: document.length }).before}\n`;
  for (const line of linesOf(text)) {
    const language = lineLanguage(line, languages);
    const whole = above + line.text;
    const end = { start: whole.length, end: whole.length };
    yield language ? await complete(surroundingsOf(whole, end), { ...options, language }) : [];
  }
}

/** Scores a line and its end. A line with nothing for the model to read has no score. */
async function scoreLine(
  line: string,
  language: Language | undefined,
  segmenter: Segmenter,
): Promise<LineScore | undefined> {
  if (line.trim() === '') return undefined;
  const score = await (await predictorOf(language, segmenter))?.score(`${line}\n`);
  return score && { ...score, perplexity: Math.exp(-score.logProbability / score.tokens) };
}

export async function* scoreLines(
  { text, languages }: Detected,
  segmenter: Segmenter,
): AsyncGenerator<LineScore | undefined> {
  for (const line of linesOf(text)) yield await scoreLine(line.text, lineLanguage(line, languages), segmenter);
}
