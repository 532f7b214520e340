// Slips in the signs of a syllable, which the writer often cannot see.
import { classAt, INVISIBLE, isLetter, isSign, withoutInvisibles } from '../../text/characters';
import { tidySigns } from '../../text/normalize';
import type { Script } from '../../text/script';
import { LONGEST_SPELLING, signSlip, type Slip } from './slip';

const REPEATED_SIGN = /(\p{M})\1+/gu;

export function skipSigns(text: string, start: number): number {
  let end = start;
  for (let offset = start; isSign(classAt(text, offset)) || classAt(text, offset) === INVISIBLE; offset++) {
    if (isSign(classAt(text, offset))) end = offset + 1;
  }
  return end;
}

/** Checks the letter at `start` and its signs. Canonically equal orders are all right. */
function stackSlip(text: string, start: number, end: number): Slip | undefined {
  const visible = withoutInvisibles(text.slice(start + 1, end));
  const canonical = (signs: string): string => (visible.length > LONGEST_SPELLING ? signs : signs.normalize('NFKD'));
  const typed = canonical(visible);
  const tidy = tidySigns(typed);
  if (canonical(tidy) === typed) return undefined;
  return signSlip({ start, end }, tidy.length < typed.length, text[start] + tidy);
}

function stackSlips(typed: string): Slip[] {
  const slips: Slip[] = [];
  for (let start = 0, end; start < typed.length; start = end) {
    end = skipSigns(typed, start + 1);
    const slip = end - start > 2 && stackSlip(typed, start, end);
    if (slip) slips.push(slip);
  }
  return slips;
}

const sorted = (text: string): string => [...text].sort().join('');

/**
 * Where the normal spelling holds the same characters in another order, that order is the right one. But the language
 * must have such a syllable: Shan and Karen share Burmese's script, and order its signs differently.
 */
async function clusterSlips(typed: string, normal: string, isKnown: () => Promise<boolean>): Promise<Slip[]> {
  const single = typed.replace(REPEATED_SIGN, '$1');
  const isReordered =
    single.length <= LONGEST_SPELLING &&
    single.normalize() !== normal.normalize() &&
    sorted(single) === sorted(normal) &&
    (await isKnown());
  if (single === typed && !isReordered) return [];
  return [signSlip({ start: 0, end: typed.length }, single !== typed, isReordered ? normal : single)];
}

/** Takes one syllable as it was typed, and in its normal spelling. */
export async function signSlips(typed: string, normal: string, isKnown: () => Promise<boolean>): Promise<Slip[]> {
  return isLetter(classAt(typed, 0)) ? stackSlips(typed) : clusterSlips(typed, normal, isKnown);
}

/** Never certain, since the sign may belong to the letter before it after all. */
export function earlySignSlip(text: string, start: number, { earlySign }: Script): Slip | undefined {
  if (!earlySign || start < 0) return undefined;
  earlySign.lastIndex = start;
  const typed = earlySign.exec(text)?.[0];
  if (!typed) return undefined;
  return { ...signSlip({ start, end: start + typed.length }, false, typed.slice(1) + typed[0]), certain: false };
}
