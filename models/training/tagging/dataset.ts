import { FeatureEncoder } from '../../../server/src/languages/tagging/featureEncoder';
import { placeInWord } from '../../../server/src/features/evaluation/words';
import { BREAK } from '../../../server/src/text/syllables';
import { NO_TARGET } from '../job';
import type { Passage } from './folds';

const ENCODED_ROWS = 8192;

export const GAP_TAGS = ['beg', 'mid'];
export const PLACE_TAGS = ['single', 'beg', 'mid', 'end'];

/** A passage, with a target for each of its rows. */
export interface Lesson extends Passage {
  targets: Int32Array;
}

/** A place that a tag set lacks takes the first of its stand-ins that the set has. */
const STAND_INS = { single: ['single', 'beg'], beg: ['beg'], mid: ['mid'], end: ['end', 'mid'] };

/** The targets are the marked words, as indices into `tags`. */
export function withTags(passages: Passage[], tags: string[]): Lesson[] {
  return passages.map((passage) => {
    const { starts, length } = passage.scan.syllables;
    const tagAt = (row: number): number =>
      STAND_INS[placeInWord(passage.scan, row)].map((tag) => tags.indexOf(tag)).find((index) => index >= 0) ??
      NO_TARGET;
    return {
      ...passage,
      targets: Int32Array.from({ length }, (_, row) => (starts[row] === BREAK ? NO_TARGET : tagAt(row))),
    };
  });
}

/** The array that networks/data.py reads. */
export function encodeDataset(lessons: Lesson[], columns: string[]): Int32Array {
  const total = lessons.reduce((sum, { targets }) => sum + targets.length, 0);
  const dataset = new Int32Array((columns.length + 1) * total);
  let base = 0;
  for (const { scan, knowledge, targets } of lessons) {
    const encoder = new FeatureEncoder(columns, knowledge).rowsOf(scan);
    for (let from = 0; from < targets.length; from += ENCODED_ROWS) {
      const first = Math.max(from - encoder.reach, 0);
      const last = Math.min(from + ENCODED_ROWS + encoder.reach, targets.length);
      const count = Math.min(ENCODED_ROWS, targets.length - from);
      const features = encoder.encode(first, last);
      columns.forEach((_, column) => {
        const source = column * (last - first) + from - first;
        dataset.set(features.subarray(source, source + count), column * total + base + from);
      });
    }
    dataset.set(targets, columns.length * total + base);
    base += targets.length;
  }
  return dataset;
}
