// Measures the detector on lines that it did not learn from, each by itself.
import { join } from 'node:path';
import type { Segmenter } from '../../../server/src/features/segmenter';
import { tibetan } from '../../../server/src/languages/tibetan';
import { scan } from '../../../server/src/text/scanner';
import { readLines } from '../files';
import { readGold } from '../dzongkha/data';
import { dzongkhaData, readTagged } from './corpora';

export const LONG_LINE = 20;

/** How many lines are clearly Tibetan, clearly Dzongkha, or neither. */
export type Verdicts = Record<'tibetan' | 'dzongkha' | 'undecided', number>;

export interface DetectionResult {
  name: string;
  isTibetan: boolean;
  long: Verdicts;
  short: Verdicts;
}

function testSets(data: string): [name: string, isTibetan: boolean, lines: string[]][] {
  const segmented = (name: string): string[] => readGold(join(dzongkhaData(data), 'segmented', name)).text.split('\n');
  const sentences = readLines(join(data, 'news/test.txt')).flatMap((line) => line.split(/(?<=། )/u));
  return [
    ['Tibetan: `pos/test.conllu`', true, readTagged(data, 'test').scan.text.split('\n')],
    ['Tibetan: `news/test.txt`, by sentence', true, sentences],
    ['Tibetan: `world-news.txt`', true, readLines(join(data, 'world-news.txt'))],
    ['Dzongkha: `segmented/test.txt`', false, segmented('test.txt')],
    ['Dzongkha: `raw/world-news.txt`', false, readLines(join(dzongkhaData(data), 'raw/world-news.txt'))],
  ];
}

export async function measureDetection(data: string, segmenter: Segmenter): Promise<DetectionResult[]> {
  const results: DetectionResult[] = [];
  for (const [name, isTibetan, lines] of testSets(data)) {
    const [long, short] = [0, 1].map((): Verdicts => ({ tibetan: 0, dzongkha: 0, undecided: 0 }));
    for (const line of lines) {
      const scanned = scan(line);
      const { starts, length } = scanned.syllables;
      const syllables = starts.subarray(0, length).filter((start) => start >= 0).length;
      if (syllables === 0) continue;
      const verdict = (await segmenter.judge(scanned)).get(tibetan)?.at(0);
      (syllables >= LONG_LINE ? long : short)[verdict ? (verdict.is ? 'tibetan' : 'dzongkha') : 'undecided']++;
    }
    results.push({ name, isTibetan, long, short });
  }
  return results;
}
