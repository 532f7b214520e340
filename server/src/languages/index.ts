import { TshegError } from '../errors';
import { burmese } from './burmese';
import { dzongkha } from './dzongkha';
import type { Language } from './language';
import { nepali } from './nepali';
import { tibetan } from './tibetan';

/** The first is the default. */
export const LANGUAGES: readonly Language[] = [dzongkha, tibetan, burmese, nepali];

export function languageByCode(code: string): Language {
  const language = LANGUAGES.find((candidate) => candidate.code === code);
  if (language) return language;
  throw new TshegError(`The language must be one of: ${LANGUAGES.map((known) => known.code).join(', ')}.`);
}
