// Zawgyi is a font's encoding that gives other meanings to Unicode's Myanmar code points.
import type { ZawgyiDetector } from 'myanmar-tools/build_node/zawgyi_detector';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import type { Detection, Detector } from '../language';

const SURELY_ZAWGYI = 0.999;
const SURELY_UNICODE = 0.05;
/** More than a syllable's length, in UTF-16 units. */
const LAST_SYLLABLE = /[\p{Script=Myanmar}]{0,8}/uy;

async function createDetector(): Promise<ZawgyiDetector> {
  const { ZawgyiDetector } = await import('myanmar-tools/build_node/zawgyi_detector');
  // The library decodes its own model with `new Buffer`, and Node's warning about that is no concern of a writer's.
  const { noDeprecation } = process;
  Reflect.set(process, 'noDeprecation', true);
  const detector = new ZawgyiDetector();
  Reflect.set(process, 'noDeprecation', noDeprecation);
  return detector;
}

function textOfRows({ text, syllables: { starts } }: Scan, from: number, to: number): string {
  LAST_SYLLABLE.lastIndex = starts[starts[to - 1] === BREAK ? to - 2 : to - 1];
  LAST_SYLLABLE.test(text);
  return text.slice(starts[from], LAST_SYLLABLE.lastIndex);
}

async function load(): Promise<Detector> {
  const detector = await createDetector();
  return (scan, from, to) => {
    const probability = detector.getZawgyiProbability(textOfRows(scan, from, to));
    return probability > SURELY_ZAWGYI ? false : probability < SURELY_UNICODE ? true : undefined;
  };
}

export const UNICODE_BURMESE: Detection = {
  load,
  presumed: true,
  refusal: 'This text is in the Zawgyi encoding, so its words cannot be found. Convert it to Unicode first.',
};
