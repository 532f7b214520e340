import { LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import type { Predictor } from '../../languages/prediction/predictor';
import { classAt, VISARGA } from '../../text/characters';
import { scriptAt } from '../../text/scripts';
import type { LanguageMap } from '../lineLanguages';
import type { Line } from '../lines';
import type { Segmenter } from '../segmenter';
import type { Span } from '../span';

/** How much of a document around the cursor bears on a prediction, in UTF-16 units. */
const BEFORE = 12_000;
const AFTER = 3_000;

/** A string, or a document's text. */
export interface Text {
  readonly length: number;
  slice(start: number, end: number): string;
}

export interface Surroundings {
  before: string;
  after: string;
}

/** The text on either side of a span, without the syllables that the limits cut. */
export function surroundingsOf(text: Text, span: Span, reach = { before: BEFORE, after: AFTER }): Surroundings {
  const before = text.slice(Math.max(0, span.start - reach.before), span.start);
  const after = text.slice(span.end, Math.min(text.length, span.end + reach.after));
  let [start, end] = [0, after.length];
  while (span.start > reach.before && classAt(before, start) <= VISARGA) start++;
  while (after.length === reach.after && end > 0 && classAt(after, end - 1) <= VISARGA) end--;
  return { before: before.slice(start === before.length ? 0 : start), after: after.slice(0, end) };
}

export function predictorOf(language: Language | undefined, segmenter: Segmenter): Promise<Predictor> | undefined {
  return language?.loadPredictor && segmenter.load(language, language.loadPredictor);
}

/** The language that can predict a line. A line with nothing on it yet may still have one. */
export function lineLanguage({ text, start }: Line, languages: LanguageMap): Language | undefined {
  const scripts = LANGUAGES.filter(({ loadPredictor }) => loadPredictor).map(({ script }) => script);
  let script = text.trim() === '' ? scripts[0] : undefined;
  for (let offset = 0; !script && offset < text.length; offset++) {
    script = scripts.find((candidate) => candidate === scriptAt(text, offset));
  }
  return script && languages.at(script, start);
}
