import type { Reading } from '../../languages/language';
import { Compounds, hasCompounds } from '../compounds/compounds';
import { inflectedNamesIn, inOrder, withBestReadings, wordsIn, type Analysed } from '../compounds/inText';
import type { Format } from './format';
import { separateWords, separatorOffsets } from './separators';

const REMEMBERED_WORDS = 100_000;

/** The words separated, and each compound written as its parts. */
export const markedParts: Format = ({ separator, segmenter, wordList }) => {
  // Most of a passage's words were in an earlier one.
  const known = new Map<string, Reading[]>();
  return async (passage) => {
    if (known.size > REMEMBERED_WORDS) known.clear();
    const { text, rows, languages } = passage;
    if (![...rows.keys()].some(hasCompounds)) return separateWords(passage, separator);
    const readings = [{ parts: [separator], probability: 1 }];
    let analysed: Analysed[] = separatorOffsets(passage, separator).map((start) => ({ start, end: start, readings }));
    for (const [language, own] of rows) {
      if (!hasCompounds(language)) continue;
      const { script } = language;
      const names = inflectedNamesIn(passage, script).filter(({ start }) => languages.at(script, start) === language);
      const words = inOrder(wordsIn(own), names);
      const compounds = await Compounds.of(language, segmenter, wordList);
      const typed = words.map(({ start, end }) => text.slice(start, end));
      const fresh = [...new Set(typed.filter((word) => !known.has(word)))];
      (await compounds.split(fresh)).forEach((readings, index) => known.set(fresh[index], readings.slice(0, 1)));
      const read = words.map(({ start, end }, index) => ({
        start,
        end,
        readings: known.get(typed[index]) as Reading[],
      }));
      analysed = inOrder(analysed, read);
    }
    return withBestReadings(text, analysed);
  };
};
