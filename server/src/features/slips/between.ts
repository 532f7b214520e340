// Slips in what stands between syllables.
import { BLANK, classAt, INVISIBLE, isLetter, isSign, LINE_BREAK, TSHEG } from '../../text/characters';
import type { Slip } from './slip';

/** Longer rows of tshegs are padding, or dots that lead the eye. */
const LONGEST_TSHEG_SLIP = 3;
// The signs that are meant for digits, for emphasis or as a colon, and the circle that shows a sign by itself.
const MEANT_ALONE = /^(?:\u25cc|.?[\u0903\u0f18\u0f19\u0f35\u0f37\u0f3e\u0f3f\u0fc6])/su;

/** Whether a sign that follows at `offset` has slipped behind its syllable's tsheg. */
function followsOwnTsheg(text: string, offset: number): boolean {
  const before = classAt(text, Math.max(offset - 2, 0));
  return offset >= 2 && classAt(text, offset - 1) === TSHEG && (isLetter(before) || isSign(before));
}

/** Never certain, since it may be the letter that is missing. */
export function straySlip(text: string, start: number, end: number): Slip | undefined {
  if (MEANT_ALONE.test(text.slice(Math.max(start - 1, 0), start + 1))) return undefined;
  const slip = { end, kind: 'stray-sign', message: 'This sign has no letter.', certain: false } as const;
  if (!followsOwnTsheg(text, start)) return { ...slip, start, fixes: [{ title: 'Remove the sign', text: '' }] };
  const tsheg = text[start - 1];
  const fixes = [
    { title: 'Move the sign before the tsheg', text: text.slice(start, end) + tsheg },
    { title: 'Remove the sign', text: tsheg },
  ];
  return { ...slip, start: start - 1, fixes };
}

/** Takes a row of two tshegs or more. */
export function tshegSlip(text: string, start: number, end: number): Slip | undefined {
  let next = end;
  while (classAt(text, next) === BLANK || classAt(text, next) === INVISIBLE) next++;
  if (end - start > LONGEST_TSHEG_SLIP || classAt(text, next) === LINE_BREAK) return undefined;
  const fixes = [{ title: 'Keep one tsheg', text: text[start] }];
  return { start, end, kind: 'doubled-tsheg', message: 'This tsheg is doubled.', fixes, certain: end - start === 2 };
}
