import type { Models } from '../../inference/modelStore';
import { classAt, LINE_BREAK } from '../../text/characters';
import type { Scan } from '../../text/scanner';
import { BREAK, extendKey, lettersEnd } from '../../text/syllables';
import { skipClosing } from '../../text/tibetanScript';
import type { Detector } from '../language';

export const DETECTOR_ROLE = 'detector';
export const WEIGHTS_FILE = 'weights.bin';

const BUCKET_BITS = 16;
export const BUCKETS = 1 << BUCKET_BITS;
/** A weight is a signed byte, in log-odds for Tibetan times this. */
export const WEIGHT_SCALE = 16;
// Dzongkha is the default, and a writer of it must not lose a line to a name or a prayer, so Tibetan has to show more.
const CLEARLY_TIBETAN = 6 * WEIGHT_SCALE;
const LIKELY_TIBETAN = 3 * WEIGHT_SCALE;
const CLEARLY_DZONGKHA = -4 * WEIGHT_SCALE;
const EVEN = (CLEARLY_TIBETAN + CLEARLY_DZONGKHA) / 2;

export const syllableBucket = (keys: Int32Array, row: number): number => keys[row] >>> (32 - BUCKET_BITS);

/** Of a row and the one before. Either may be a break row, which so tells how phrases start and end. */
export const pairBucket = (keys: Int32Array, row: number): number =>
  extendKey(keys[row - 1] << 1, keys[row]) >>> (32 - BUCKET_BITS);

/** Leaves out what the next key may change: an unclosed last syllable, and the break after an open phrase. */
function settledEnd({ text, syllables: { starts } }: Scan, to: number): number {
  if (starts[to - 1] !== BREAK) return to;
  const end = lettersEnd(text, starts[to - 2]);
  if (classAt(text, end) === LINE_BREAK) return to - 2;
  return classAt(text, skipClosing(text, end)) === LINE_BREAK ? to - 1 : to;
}

/**
 * Tells Tibetan from Dzongkha by a running sum of weights: one for each syllable, and one for each pair. A verdict
 * stands until its evidence is nearly gone, so a line does not waver as it is typed.
 */
function detectorOf(weights: Int8Array): Detector {
  return (scan, from, to, lastResort) => {
    const { keys } = scan.syllables;
    let evidence = 0;
    let verdict: boolean | undefined;
    for (let row = from, end = settledEnd(scan, to); row < end; row++) {
      evidence += weights[syllableBucket(keys, row)] + weights[pairBucket(keys, row)];
      if (evidence <= CLEARLY_DZONGKHA) verdict = false;
      else if (evidence >= CLEARLY_TIBETAN) verdict = true;
      else if (verdict !== evidence > EVEN) verdict = undefined;
    }
    return lastResort && evidence >= LIKELY_TIBETAN ? true : verdict;
  };
}

export function loadDetector(models: Models): Promise<Detector> {
  return models.open(DETECTOR_ROLE, (folder) => {
    const { buffer, byteOffset, length } = folder.file(WEIGHTS_FILE);
    if (length !== BUCKETS) throw new Error(`${WEIGHTS_FILE} is not ${BUCKETS} bytes long`);
    return detectorOf(new Int8Array(buffer, byteOffset, length));
  });
}
