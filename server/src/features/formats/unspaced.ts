import { classAt, INVISIBLE } from '../../text/characters';
import { scriptAt } from '../../text/scripts';

/** Whether the unit at `offset` is in a supported script that puts no spaces between words. */
export function isUnspaced(text: string, offset: number): boolean {
  const script = scriptAt(text, offset);
  return script !== undefined && !script.spaced;
}

/** Whether there is such a script on either side of a gap. */
export function touchesUnspaced(text: string, start: number, end: number): boolean {
  let before = start - 1;
  while (before > 0 && classAt(text, before) === INVISIBLE) before--;
  return isUnspaced(text, before) || isUnspaced(text, end);
}
