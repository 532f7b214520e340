import type { Models } from '../../inference/modelStore';
import { extendKey } from '../../text/syllables';
import type { Detector } from '../language';

export const DETECTOR_ROLE = 'detector';
export const WEIGHTS_FILE = 'weights.bin';

const BUCKET_BITS = 16;
export const BUCKETS = 1 << BUCKET_BITS;
/** A weight is a signed byte, in log-odds for Tibetan times this. */
export const WEIGHT_SCALE = 16;
// Dzongkha is the default, and a writer of it must not lose a line to a name or a prayer, so Tibetan has to show more.
const CLEARLY_TIBETAN = 6 * WEIGHT_SCALE;
const CLEARLY_DZONGKHA = -4 * WEIGHT_SCALE;

export const syllableBucket = (keys: Int32Array, row: number): number => keys[row] >>> (32 - BUCKET_BITS);

/** Of a row and the one before. Either may be a break row, which so tells how phrases start and end. */
export const pairBucket = (keys: Int32Array, row: number): number =>
  extendKey(keys[row - 1] << 1, keys[row]) >>> (32 - BUCKET_BITS);

/** Tells Tibetan from Dzongkha by a sum of weights: one for each syllable, and one for each pair. */
export function detectorOf(weights: Int8Array): Detector {
  return ({ syllables: { keys } }, from, to) => {
    let evidence = 0;
    for (let row = from; row < to; row++)
      evidence += weights[syllableBucket(keys, row)] + weights[pairBucket(keys, row)];
    if (evidence >= CLEARLY_TIBETAN) return true;
    return evidence <= CLEARLY_DZONGKHA ? false : undefined;
  };
}

export function loadDetector(models: Models): Promise<Detector> {
  return models.open(DETECTOR_ROLE, (folder) => {
    const { buffer, byteOffset, length } = folder.file(WEIGHTS_FILE);
    if (length !== BUCKETS) throw new Error(`${WEIGHTS_FILE} is not ${BUCKETS} bytes long`);
    return detectorOf(new Int8Array(buffer, byteOffset, length));
  });
}
