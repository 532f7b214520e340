// Tells Unicode Burmese from Shan, Mon and Karen, which share its script, and from Zawgyi, a font's encoding that gives
// other meanings to the script's code points.
import type { ZawgyiDetector } from 'myanmar-tools/build_node/zawgyi_detector';
import { classAt, FOREIGN_SIGN, withoutInvisibles } from '../../text/characters';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import type { Detection, Detector } from '../language';

const SURELY_ZAWGYI = 0.95;
const SURELY_UNICODE = 0.05;
const LAST_SYLLABLE = /\p{Script=Myanmar}{0,8}/uy;

/** The detector alone takes about one sound Unicode sentence in 200 for Zawgyi, so a line must also have one of these. */
const NOT_UNICODE_BURMESE = [
  // A sign that is drawn before its letter, and stored there.
  /(?<![\p{L}\p{Nd}\u1031\u103b-\u103e])[\u1031\u103c]/u,
  // Zawgyi's asat is Unicode's virama, which stacks only letters of one group, or makes a kinzi.
  /(?<!\u103a)\u1039(?!\p{L})|[က-ဃ]\u1039[^က-ဃ]|[ငည]\u1039|[စ-ဉ]\u1039[^စ-ဈ]|[တ-န]\u1039[^ဋ-န]|[ပ-မ]\u1039[^ပ-မ]/u,
  // Zawgyi's medial ya is Unicode's asat, which takes no vowel outside a few contractions.
  /(?<!\u103d\u1014|\u102c\u1000)\u103a[\u102c-\u1030\u1032\u1036\u103c]/u,
];
/** The code points that Zawgyi took from other languages. */
const BORROWED = /[\u1033-\u1034\u105a\u1060-\u1097]/u;
/** Spellings of the other languages that Zawgyi does not have. */
const OTHER_SPELLINGS = [
  // Letters and vowels of Mon and Shan that Zawgyi left alone.
  /[\u1022\u1028\u1035\u105b-\u105f]/u,
  // Their own final consonants, and Shan's tones after a final or one of its vowels.
  /[\u105a\u1075-\u107c]\u103a|[\u103a\u1083\u1084\u1086][\u1087-\u1089]/u,
  // Karen's tones: Zawgyi has the first two only as letters stacked under ဂ or ဒ, and the third on a letter.
  /(?<![ဂဒ])[\u1062\u1063]|(?<!\u103a)[\u102d-\u1037\u103e]\u1064/u,
];
const OTHER_LANGUAGE = new RegExp(OTHER_SPELLINGS.map(({ source }) => source).join('|'), 'gu');
/** Each of those has one of these, which are much quicker to look for. */
const OTHER_CHARACTER = /[\u1022\u1028\u1035\u105a-\u1089]/u;
/** A line is another language's with one such spelling in this many units. With fewer, it only quotes one. */
const OTHER_LANGUAGE_SPACING = 20;

function breaksUnicode(line: string, quotesOther: boolean): boolean {
  return NOT_UNICODE_BURMESE.some((sign) => sign.test(line)) || (BORROWED.test(line) && !quotesOther);
}

async function createDetector(): Promise<ZawgyiDetector> {
  const { ZawgyiDetector } = await import('myanmar-tools/build_node/zawgyi_detector');
  // The library decodes its own model with `new Buffer`, and Node's warning about that is no concern of a writer's.
  const { noDeprecation } = process;
  Reflect.set(process, 'noDeprecation', true);
  const detector = new ZawgyiDetector();
  Reflect.set(process, 'noDeprecation', noDeprecation);
  return detector;
}

/** With the signs that Zawgyi stores before the first letter. */
function textOfRows({ text, syllables: { starts } }: Scan, from: number, to: number): string {
  let start = starts[from];
  while (start > starts[from] - 2 && start > 0 && classAt(text, start - 1) === FOREIGN_SIGN) start--;
  LAST_SYLLABLE.lastIndex = starts[starts[to - 1] === BREAK ? to - 2 : to - 1];
  LAST_SYLLABLE.test(text);
  return text.slice(start, LAST_SYLLABLE.lastIndex);
}

async function load(): Promise<Detector> {
  const detector = await createDetector();
  return (scan, from, to) => {
    const typed = textOfRows(scan, from, to);
    const others = OTHER_CHARACTER.test(typed) ? (typed.match(OTHER_LANGUAGE)?.length ?? 0) : 0;
    if (others > 0 && others * OTHER_LANGUAGE_SPACING >= typed.length) return false;
    if (detector.getZawgyiProbability(typed) < SURELY_UNICODE) return true;
    const line = withoutInvisibles(typed).normalize();
    const isZawgyi = detector.getZawgyiProbability(line) > SURELY_ZAWGYI && breaksUnicode(line, others > 0);
    return isZawgyi ? 'refused' : undefined;
  };
}

export const UNICODE_BURMESE: Detection = {
  load,
  presumed: true,
  refusal: 'This text is in the Zawgyi encoding, so its words cannot be found. Convert it to Unicode first.',
};
