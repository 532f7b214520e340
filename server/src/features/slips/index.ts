import type { Language } from '../../languages/language';
import { classAt, classOf, FOREIGN_SIGN, INVISIBLE, isLetter, isSign, TSHEG } from '../../text/characters';
import { SPACE, SYLLABLE_START, type Segmentation } from '../../text/marks';
import type { Script } from '../../text/script';
import { scriptAt } from '../../text/scripts';
import { lettersEnd } from '../../text/syllables';
import type { LanguageMap } from '../lineLanguages';
import type { Segmenter } from '../segmenter';
import { straySlip, tshegSlip } from './between';
import { earlySignSlip, signSlips, skipSigns } from './signs';
import type { Slip } from './slip';
import { spellingSlips } from './syllables';

export type { Fix, Slip, SlipKind } from './slip';
export { respellings } from './syllables';

export interface Checked extends Segmentation {
  languages: LanguageMap;
}

/** Text of one script in one language, with the slips of each spelling that the language has had so far. */
interface Stretch {
  script: Script;
  end: number;
  language?: Language;
  seen: Map<string, Slip[]>;
}

/** Takes offsets in order. */
function stretchFinder({ text, languages }: Checked): (offset: number) => Stretch {
  const spellings = new Map<Language | undefined, Stretch['seen']>();
  let stretch: Stretch | undefined;
  return (offset) => {
    const script = scriptAt(text, offset) as Script;
    if (stretch?.script === script && offset < stretch.end) return stretch;
    const language = languages.at(script, offset);
    const seen = spellings.get(language) ?? new Map<string, Slip[]>();
    spellings.set(language, seen);
    return (stretch = { script, end: languages.nextChange(script, offset), language, seen });
  };
}

/** Markup is made invisible and marked as a space. No slip may reach across it, since a fix would delete it. */
function beforeMarkup(marks: Uint8Array, start: number, end: number): number {
  for (let offset = start + 1; offset < end; offset++) if (marks[offset] === SPACE) return offset;
  return end;
}

/** Where the syllable at `start` ends, without its tsheg or any invisible character after it. */
function syllableEnd({ text, marks }: Segmentation, start: number): number {
  if (isLetter(classOf(text.charCodeAt(start)))) return beforeMarkup(marks, start, lettersEnd(text, start));
  let end = start + 1;
  for (let offset = end; offset < text.length && marks[offset] === 0; offset++) {
    if (classAt(text, offset) !== INVISIBLE) end = offset + 1;
  }
  return end;
}

/** Where to start reading so that the unit at `offset` is seen with the rest of its syllable or row of tshegs. */
function readingStart({ text, marks }: Segmentation, offset: number): number {
  const continues = (at: number): boolean => marks[at] === 0 || classAt(text, at - 1) <= TSHEG;
  let start = offset;
  while (start > 0 && start < text.length && !(marks[start] & SYLLABLE_START) && continues(start)) start--;
  return start;
}

async function syllableSlips(typed: string, language: Language, segmenter: Segmenter): Promise<Slip[]> {
  const { script } = language;
  const early = script.innerEarlySign && earlySignSlip(typed, typed.search(script.innerEarlySign), script);
  if (early) return [early];
  const normal = script.spellingAt(typed, 0);
  const found = await signSlips(typed, normal, async () =>
    (await segmenter.wordFinder(language)).knowsSyllable(normal),
  );
  return found.length > 0 || language.isWellFormed(normal) ? found : spellingSlips(typed, language, segmenter);
}

/** The typing slips that start in the range, in order, each judged by its line's language. No two overlap. */
export async function findSlips(
  checked: Checked,
  segmenter: Segmenter,
  from = 0,
  to = checked.text.length,
): Promise<Slip[]> {
  const { text, marks } = checked;
  const stretchAt = stretchFinder(checked);
  const slips: Slip[] = [];
  // One unit further, because a stray sign's slip starts at the tsheg before it.
  for (let start = readingStart(checked, from), end; start <= to && start < text.length; start = end) {
    const first = classOf(text.charCodeAt(start));
    let slip: Slip | undefined;
    end = start + 1;
    if (marks[start] & SYLLABLE_START) {
      const { script, language, seen } = stretchAt(start);
      if (!language) continue;
      end = syllableEnd(checked, start);
      // An early sign clings to the syllable before its own. Neither can be judged until it is moved.
      slip = earlySignSlip(text, end - 1, script);
      if (slip) slips.push(slip);
      if (slip || earlySignSlip(text, start - 1, script)) continue;
      const typed = text.slice(start, end);
      let found = seen.get(typed);
      if (!found) seen.set(typed, (found = await syllableSlips(typed, language, segmenter)));
      for (const inner of found) slips.push({ ...inner, start: start + inner.start, end: start + inner.end });
    } else if (first === TSHEG) {
      while (classAt(text, end) === TSHEG) end++;
      if (end - start > 1) slip = tshegSlip(text, start, end);
    } else if (isSign(first)) {
      end = beforeMarkup(marks, start, skipSigns(text, start));
      slip = straySlip(text, start, end);
    } else if (first === FOREIGN_SIGN && marks[start] !== 0 && scriptAt(text, start) && stretchAt(start).language) {
      while (classAt(text, end) === FOREIGN_SIGN && scriptAt(text, end)) end++;
      slip = earlySignSlip(text, end - 1, stretchAt(start).script) ?? straySlip(text, start, end);
    }
    if (slip) slips.push(slip);
  }
  return slips.filter(({ start }) => start >= from && start < to);
}
