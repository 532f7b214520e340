// What passes between the command and the processes that find words for it.
import type { EngineOptions } from '../../features/engine';
import type { Verdict } from '../../features/lineLanguages';
import { LANGUAGES } from '../../languages';

/** A verdict with its language's place in the table, which is the same in every process. */
export type PlainVerdict = Omit<Verdict, 'language'> & { language: number };

/** The first message. */
export interface Setup extends Pick<EngineOptions, 'language' | 'model' | 'provider'> {
  /** The text of a word list. */
  words?: string;
  probabilities?: boolean;
}

export interface Question {
  text: string;
  above: PlainVerdict[];
}

export interface Answer {
  marks: Uint8Array;
  probabilities?: Float32Array;
  verdicts: PlainVerdict[];
}

export function toPlain(verdicts: Verdict[]): PlainVerdict[] {
  return verdicts.map((verdict) => ({ ...verdict, language: LANGUAGES.indexOf(verdict.language) }));
}

export function fromPlain(verdicts: PlainVerdict[]): Verdict[] {
  return verdicts.map((verdict) => ({ ...verdict, language: LANGUAGES[verdict.language] }));
}
