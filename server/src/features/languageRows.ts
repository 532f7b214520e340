import type { Language } from '../languages/language';
import { markForeign } from '../text/foreign';
import { withRows, type Scan } from '../text/scanner';
import type { Script } from '../text/script';
import { scriptAt } from '../text/scripts';
import { BREAK, Syllables } from '../text/syllables';
import type { LanguageMap } from './lineLanguages';

/** The row after the runs, from `from` on, that are in this script and start before `end`. */
function stretchEnd(text: string, { starts, length }: Syllables, from: number, script: Script, end: number): number {
  let row = from;
  while (row < length && starts[row] < end && scriptAt(text, starts[row]) === script)
    row = starts.indexOf(BREAK, row) + 1;
  return row;
}

/** Each language's own rows. The scans share their text and their marks. */
export function rowsByLanguage(scan: Scan, languages: LanguageMap): Map<Language, Scan> {
  const { text, marks, scripts, syllables } = scan;
  if (scripts.length === 1 && languages.nextChange(scripts[0], 0) === Infinity) {
    const only = languages.at(scripts[0], 0);
    if (only) return new Map([[only, scan]]);
  }
  const scans = new Map<Language, Scan>();
  for (let from = 1, to; from < syllables.length; from = to) {
    const start = syllables.starts[from];
    const script = scriptAt(text, start) as Script;
    const language = languages.at(script, start);
    to = stretchEnd(text, syllables, from, script, Math.min(languages.nextChange(script, start), text.length));
    if (!language) {
      markForeign(marks, syllables.starts, from, to);
      continue;
    }
    const own = scans.get(language) ?? withRows(scan, new Syllables(syllables.length), [script]);
    own.syllables.append(syllables, from, to);
    scans.set(language, own);
  }
  return scans;
}
