import { LANGUAGES } from '../languages';
import { classAt, classOf, INVISIBLE, isLetter, isSign, LINE_BREAK, BLANK, TSHEG } from '../text/characters';
import { SYLLABLE_START, type Segmentation } from '../text/marks';
import { normalize, tidySigns } from '../text/normalize';
import { lettersEnd } from '../text/syllables';
import type { Segmenter } from './segmenter';
import type { Span } from './span';

export type SlipKind = 'doubled-sign' | 'sign-order' | 'stray-sign' | 'doubled-tsheg' | 'impossible-syllable';

export interface Fix {
  title: string;
  /** Replaces the slip. */
  text: string;
}

export interface Slip extends Span {
  kind: SlipKind;
  message: string;
  fixes: Fix[];
  /** Whether the first fix is safe to make unseen. */
  certain: boolean;
}

/** Both take a syllable's normal spelling. */
export interface Spelling {
  isWellFormed(spelling: string): boolean;
  knowsSyllable(spelling: string): boolean;
}

export async function loadSpelling(segmenter: Segmenter): Promise<Spelling> {
  const finder = await segmenter.wordFinder();
  const [language] = LANGUAGES;
  return { isWellFormed: language.isWellFormed, knowsSyllable: (spelling) => finder.knowsSyllable(spelling) };
}

/** No real stack, nor two syllables run together, come near this many units. Longer ones get no costly search. */
const LONGEST_SPELLING = 30;
/** Longer rows of tshegs are padding, or dots that lead the eye. */
const LONGEST_TSHEG_SLIP = 3;
// The signs that are meant for digits or for emphasis, and the circle on which a sign is shown by itself.
const MEANT_ALONE = /^(?:\u25cc|.?[\u0f18\u0f19\u0f35\u0f37\u0f3e\u0f3f\u0fc6])/su;
const INVISIBLES = /\p{Default_Ignorable_Code_Point}/gu;

function skipSigns(text: string, start: number): number {
  let end = start;
  for (let offset = start; isSign(classAt(text, offset)) || classAt(text, offset) === INVISIBLE; offset++) {
    if (isSign(classAt(text, offset))) end = offset + 1;
  }
  return end;
}

/** Checks the letter at `start` and its signs. Canonically equal orders are all right. */
function stackSlip(text: string, start: number, end: number): Slip | undefined {
  const visible = text.slice(start + 1, end).replace(INVISIBLES, '');
  const canonical = (signs: string): string => (visible.length > LONGEST_SPELLING ? signs : signs.normalize('NFKD'));
  const typed = canonical(visible);
  const tidy = tidySigns(typed);
  if (canonical(tidy) === typed) return undefined;
  const [kind, message, title]: [SlipKind, string, string] =
    tidy.length < typed.length
      ? ['doubled-sign', 'This sign is typed twice.', 'Remove the doubled sign']
      : ['sign-order', 'These signs are typed out of order.', 'Put the signs in order'];
  return { start, end, kind, message, fixes: [{ title, text: text[start] + tidy }], certain: true };
}

function tshegFixes(typed: string, spelling: Spelling): Fix[] {
  if (typed.length > LONGEST_SPELLING) return [];
  const splits = [...typed].flatMap((_, at) => {
    const parts = [typed.slice(0, at), typed.slice(at)];
    const normal = parts.map(normalize);
    const known = normal.filter((part) => spelling.knowsSyllable(part)).length;
    const possible = at > 0 && isLetter(classAt(typed, at)) && normal.every((part) => isPossible(part, spelling));
    return possible ? [{ text: parts.join('\u0f0b'), known }] : [];
  });
  return splits.sort((a, b) => b.known - a.known).map(({ text }) => ({ title: `Add a tsheg: ${text}`, text }));
}

function isPossible(normal: string, spelling: Spelling): boolean {
  return spelling.knowsSyllable(normal) || spelling.isWellFormed(normal);
}

/** The slips of one syllable, given by itself. */
function syllableSlips(typed: string, spelling: Spelling): Slip[] {
  const slips: Slip[] = [];
  for (let start = 0, end; start < typed.length; start = end) {
    end = skipSigns(typed, start + 1);
    const slip = end - start > 2 && stackSlip(typed, start, end);
    if (slip) slips.push(slip);
  }
  if (slips.length > 0 || isPossible(normalize(typed), spelling)) return slips;
  const fixes = tshegFixes(typed, spelling);
  const message = `This syllable breaks the rules of spelling.${fixes.length > 0 ? ' A tsheg may be missing.' : ''}`;
  return [{ start: 0, end: typed.length, kind: 'impossible-syllable', message, fixes, certain: false }];
}

/** Whether a sign that follows at `offset` has slipped behind its syllable's tsheg. */
function followsOwnTsheg(text: string, offset: number): boolean {
  const before = classAt(text, Math.max(offset - 2, 0));
  return offset >= 2 && classAt(text, offset - 1) === TSHEG && (isLetter(before) || isSign(before));
}

function straySlip(text: string, start: number, end: number): Slip | undefined {
  if (MEANT_ALONE.test(text.slice(Math.max(start - 1, 0), start + 1))) return undefined;
  const slip = { end, kind: 'stray-sign', message: 'This sign has no letter.' } as const;
  if (!followsOwnTsheg(text, start))
    return { ...slip, start, fixes: [{ title: 'Remove the sign', text: '' }], certain: true };
  const tsheg = text[start - 1];
  const fixes = [
    { title: 'Move the sign before the tsheg', text: text.slice(start, end) + tsheg },
    { title: 'Remove the sign', text: tsheg },
  ];
  return { ...slip, start: start - 1, fixes, certain: false };
}

function tshegSlip(text: string, start: number, end: number): Slip | undefined {
  let next = end;
  while (classAt(text, next) === BLANK || classAt(text, next) === INVISIBLE) next++;
  if (end - start > LONGEST_TSHEG_SLIP || classAt(text, next) === LINE_BREAK) return undefined;
  const fixes = [{ title: 'Keep one tsheg', text: text[start] }];
  return { start, end, kind: 'doubled-tsheg', message: 'This tsheg is doubled.', fixes, certain: end - start === 2 };
}

/** Where to start reading so that the unit at `offset` is seen with the rest of its syllable or row of tshegs. */
function readingStart({ text, marks }: Segmentation, offset: number): number {
  let start = offset;
  while (start > 0 && start < text.length && !(marks[start] & SYLLABLE_START) && classAt(text, start - 1) <= TSHEG)
    start--;
  return start;
}

/** The typing slips that start in the range, in order. No two overlap. */
export function findSlips(
  segmentation: Segmentation,
  spelling: Spelling,
  from = 0,
  to = segmentation.text.length,
): Slip[] {
  const { text, marks } = segmentation;
  const slips: Slip[] = [];
  const seen = new Map<string, Slip[]>();
  // One unit further, because a stray sign's slip starts at the tsheg before it.
  for (let start = readingStart(segmentation, from), end; start <= to && start < text.length; start = end) {
    const first = classOf(text.charCodeAt(start));
    let slip: Slip | undefined;
    end = start + 1;
    if (marks[start] & SYLLABLE_START) {
      end = Math.max(lettersEnd(text, start), end);
      const typed = text.slice(start, end);
      let found = seen.get(typed);
      if (!found) seen.set(typed, (found = syllableSlips(typed, spelling)));
      for (const inner of found) slips.push({ ...inner, start: start + inner.start, end: start + inner.end });
    } else if (first === TSHEG) {
      while (classAt(text, end) === TSHEG) end++;
      if (end - start > 1) slip = tshegSlip(text, start, end);
    } else if (isSign(first)) {
      end = skipSigns(text, start);
      slip = straySlip(text, start, end);
    }
    if (slip) slips.push(slip);
  }
  return slips.filter(({ start }) => start >= from && start < to);
}
