import type { Reading } from '../../languages/language';
import { Compounds, hasCompounds } from '../compounds/compounds';
import { withBestReadings, wordsIn, type Analysed } from '../compounds/inText';
import type { Format } from './format';
import { separateWords, separatorOffsets } from './separators';

const REMEMBERED_WORDS = 100_000;

/** The words separated, and each compound written as its parts. */
export const markedParts: Format = ({ separator, segmenter, wordList }) => {
  // Most of a passage's words were in an earlier one.
  const known = new Map<string, Reading[]>();
  return async (passage) => {
    if (known.size > REMEMBERED_WORDS) known.clear();
    const { text, rows } = passage;
    const analysed: Analysed[][] = [];
    for (const [language, own] of rows) {
      if (!hasCompounds(language)) continue;
      const words = wordsIn(own);
      const compounds = await Compounds.of(language, segmenter, wordList);
      const typed = words.map(({ start, end }) => text.slice(start, end));
      const fresh = [...new Set(typed)].filter((word) => !known.has(word));
      (await compounds.split(fresh)).forEach((readings, index) => known.set(fresh[index], readings));
      analysed.push(words.map((word, index) => ({ ...word, readings: known.get(typed[index]) as Reading[] })));
    }
    if (analysed.length === 0) return separateWords(passage, separator);
    const readings = [{ parts: [separator], probability: 1 }];
    const separators = separatorOffsets(passage, separator).map((start) => ({ start, end: start, readings }));
    return withBestReadings(
      text,
      [separators, ...analysed].flat().sort((a, b) => a.start - b.start),
    );
  };
};
