import { scriptAt } from '../../text/scripts';
import { linesOf } from '../lines';
import { rankFixes } from '../prediction/rankFixes';
import type { Segmenter } from '../segmenter';
import { countWhile } from '../../text/sorted';
import type { Checked, Slip } from '.';

/** The same slips, each impossible syllable's fixes being those that the language model likes best in its line. */
export async function withSuggestions(
  slips: Slip[],
  { text, languages }: Checked,
  segmenter: Segmenter,
): Promise<Slip[]> {
  const lines = linesOf(text);
  const suggested: Slip[] = [];
  for (const slip of slips) {
    const line = lines[countWhile(lines, ({ start }) => start <= slip.start) - 1];
    const script = scriptAt(text, slip.start);
    const inLine = { ...slip, start: slip.start - line.start, end: slip.end - line.start };
    const fixes = await rankFixes(line.text, inLine, script && languages.at(script, slip.start), segmenter);
    suggested.push({ ...slip, fixes });
  }
  return suggested;
}
