import { Compounds, hasCompounds } from '../compounds/compounds';
import { withBestReadings, wordsIn, type Analysed } from '../compounds/inText';
import type { Format } from './format';
import { separateWords, separatorOffsets } from './separators';

/** The words separated, and each compound written as its parts. */
export const markedParts: Format =
  ({ separator, segmenter, wordList }) =>
  async (passage) => {
    const { text, rows } = passage;
    const analysed: Analysed[][] = [];
    for (const [language, own] of rows) {
      if (!hasCompounds(language)) continue;
      const words = wordsIn(own);
      const compounds = await Compounds.of(language, segmenter, wordList);
      const answers = await compounds.split(words.map(({ start, end }) => text.slice(start, end)));
      analysed.push(words.map((word, index) => ({ ...word, readings: answers[index] })));
    }
    if (analysed.length === 0) return separateWords(passage, separator);
    const readings = [{ parts: [separator], probability: 1 }];
    const separators = separatorOffsets(passage, separator).map((start) => ({ start, end: start, readings }));
    return withBestReadings(
      text,
      [separators, ...analysed].flat().sort((a, b) => a.start - b.start),
    );
  };
