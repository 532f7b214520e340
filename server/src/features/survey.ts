import type { Language } from '../languages/language';
import { SCRIPT_PATTERNS } from '../text/scripts';
import type { LanguageMap } from './lineLanguages';

/** Text that gets no words for a cause that the writer must be told. */
export interface Refusal {
  start: number;
  message: string;
}

export interface Survey {
  languages: Language[];
  /** The first. */
  refusal?: Refusal;
}

/** What a text really has, of all that its map allows. It starts at `origin` in the map. */
export function survey(text: string, map: LanguageMap, origin = 0): Survey {
  const found: Survey = { languages: [] };
  for (const [script, pattern] of SCRIPT_PATTERNS) {
    for (let start = 0, end; start < text.length; start = end) {
      end = map.nextChange(script, origin + start) - origin;
      const first = text.slice(start, end).search(pattern);
      if (first < 0) continue;
      const language = map.at(script, origin + start);
      const message = map.refusalAt(script, origin + start);
      if (message) found.refusal ??= { start: start + first, message };
      if (language && !found.languages.includes(language)) found.languages.push(language);
    }
  }
  return found;
}
