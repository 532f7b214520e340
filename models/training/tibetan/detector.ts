// Logistic regression over hashed syllables and pairs: too small a model to need a network.
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { BUCKETS, DETECTOR_ROLE, pairBucket, syllableBucket } from '../../../server/src/languages/tibetan/detector';
import { WEIGHT_SCALE, WEIGHTS_FILE } from '../../../server/src/languages/tibetan/detector';
import { scan } from '../../../server/src/text/scanner';
import { BREAK, type Syllables } from '../../../server/src/text/syllables';
import { readLines } from '../files';
import { readGold, trainingFiles } from '../dzongkha/data';
import { writeModel } from '../modelFolder';
import { dzongkhaData, dzongkhaHeadwords, modernLines, readTagged } from './corpora';

const STEPS = 3_000_000;
const LONGEST_EXCERPT = 12;
const RATE = 0.02;
/** Pulls each weight that is used towards zero, so that a name or a rare word is weak evidence. */
const DECAY = 0.002;

export interface Sample {
  /** Each has an equal say. */
  tibetan: string[];
  dzongkha: string[];
}

/** The translated news is in both languages, and is kept for the test. */
function detectorSample(data: string): Sample {
  const raw = (name: string): string => readLines(join(dzongkhaData(data), 'raw', `${name}.txt`)).join('\n');
  const segmented = trainingFiles(dzongkhaData(data)).map((path) => readGold(path).text);
  const modern = modernLines(data).join('\n');
  return {
    tibetan: [readTagged(data, 'train').scan.text, modern, modern],
    dzongkha: [
      [raw('news'), ...segmented].join('\n'),
      raw('general'),
      raw('encyclopedia'),
      [raw('definitions'), ...dzongkhaHeadwords(data)].join('\n'),
    ],
  };
}

function fitDetector({ tibetan, dzongkha }: Sample): Int8Array {
  const sides: Syllables[][] = [dzongkha, tibetan].map((texts) => texts.map((text) => scan(text).syllables));
  const weights = new Float32Array(BUCKETS);
  const random = xoroshiro128plus(1);
  for (let step = 0; step < STEPS; step++) {
    const isTibetan = step % 2;
    const { keys, starts, length } = sides[isTibetan][(step >> 1) % sides[isTibetan].length];
    const from = uniformInt(random, 1, length - LONGEST_EXCERPT);
    if (starts[from] === BREAK) continue;
    const buckets: number[] = [];
    for (let row = from + uniformInt(random, 0, LONGEST_EXCERPT - 1); row >= from; row--) {
      if (starts[row] !== BREAK) buckets.push(syllableBucket(keys, row));
      buckets.push(pairBucket(keys, row));
    }
    const logOdds = buckets.reduce((sum, bucket) => sum + weights[bucket], 0);
    const error = isTibetan - 1 / (1 + Math.exp(-logOdds));
    const rate = RATE * (1 - step / STEPS);
    for (const bucket of buckets) weights[bucket] += rate * (error - DECAY * weights[bucket]);
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight * WEIGHT_SCALE))));
}

export function trainDetector(data: string, directory: string): void {
  const weights = new Uint8Array(fitDetector(detectorSample(data)).buffer);
  writeModel(directory, { language: 'bo', role: DETECTOR_ROLE, columns: [], tags: [] }, { [WEIGHTS_FILE]: weights });
}
