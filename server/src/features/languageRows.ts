import type { Language } from '../languages/language';
import { FOREIGN, KIND_BITS, SYLLABLE_START } from '../text/marks';
import { withRows, type Scan } from '../text/scanner';
import type { Script } from '../text/script';
import { scriptAt } from '../text/scripts';
import { BREAK, Syllables } from '../text/syllables';
import type { LanguageMap } from './lineLanguages';

/** A run that no language claims is one foreign word, as it would be if its script were not supported. */
function markForeign({ marks, syllables: { starts } }: Scan, from: number, to: number): void {
  for (let row = from; row < to; row++) marks[starts[row]] &= ~SYLLABLE_START;
  marks[starts[from]] = (marks[starts[from]] & ~KIND_BITS) | FOREIGN;
}

/** Each language's own rows. The scans share their text and their marks. */
export function rowsByLanguage(scan: Scan, languages: LanguageMap): Map<Language, Scan> {
  const { text, scripts, syllables } = scan;
  if (scripts.length === 1 && languages.nextChange(scripts[0], 0) === Infinity) {
    const only = languages.at(scripts[0], 0);
    if (only) return new Map([[only, scan]]);
  }
  const { starts, keys, length } = syllables;
  const scans = new Map<Language, Scan>();
  let stretch: { script: Script; end: number; language?: Language } | undefined;
  for (let from = 1, to; from < length; from = to + 1) {
    for (to = from + 1; starts[to] !== BREAK;) to++;
    const start = starts[from];
    const script = scriptAt(text, start) as Script;
    if (stretch?.script !== script || start >= stretch.end) {
      stretch = { script, end: languages.nextChange(script, start), language: languages.at(script, start) };
    }
    if (!stretch.language) {
      markForeign(scan, from, to);
      continue;
    }
    let own = scans.get(stretch.language);
    if (!own) scans.set(stretch.language, (own = withRows(scan, new Syllables(length), [script])));
    for (let row = from; row <= to; row++) own.syllables.push(starts[row], keys[row]);
  }
  return scans;
}
