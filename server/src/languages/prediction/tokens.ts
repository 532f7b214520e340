import { classAt, LINE_BREAK, TERMINATOR } from '../../text/characters';
import { FOREIGN, KIND_BITS, NUMBER, PUNCTUATION, SPACE, SYLLABLE_START } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK, keyOf } from '../../text/syllables';
import { TIBETAN_SCRIPT } from '../../text/tibetanScript';

/** The symbols that are not syllables. A vocabulary may leave out the last three, and then they are not read. */
export const MARKERS = {
  unknown: '<unknown>',
  lineEnd: '<end>',
  shad: '<shad>',
  space: '<space>',
  number: '<number>',
  foreign: '<foreign>',
} as const;

const [LINE_END, SHAD, PHRASE_SPACE, NUMERAL, FOREIGN_WORD] = (
  ['lineEnd', 'shad', 'space', 'number', 'foreign'] as const
).map((name) => keyOf(MARKERS[name]));

const inScript = (text: string, offset: number): boolean =>
  text.charCodeAt(offset) >= TIBETAN_SCRIPT.first && text.charCodeAt(offset) <= TIBETAN_SCRIPT.last;

/** Calls `visit` with each token's key and offset. A row of shads is one token, and so is a row of line breaks. */
export function forEachToken(
  { text, marks, syllables }: Scan,
  visit: (key: number, start: number, isSyllable: boolean) => void,
): void {
  let previous = LINE_END;
  let afterSyllable = false;
  for (let offset = 0, row = 0; offset < text.length; offset++) {
    const mark = marks[offset];
    if (mark === 0) continue;
    if (mark & SYLLABLE_START) {
      do row++;
      while (syllables.starts[row] === BREAK);
      afterSyllable = inScript(text, offset);
      if (afterSyllable) visit((previous = syllables.keys[row]), offset, true);
      continue;
    }
    const key = markerAt(text, offset, mark & KIND_BITS, afterSyllable);
    if (key === undefined || key === previous) continue;
    visit((previous = key), offset, false);
    afterSyllable = false;
  }
}

function markerAt(text: string, offset: number, kind: number, afterSyllable: boolean): number | undefined {
  if (kind === NUMBER) return NUMERAL;
  if (kind === FOREIGN) return FOREIGN_WORD;
  const first = classAt(text, offset);
  if (kind === PUNCTUATION) return first === TERMINATOR && inScript(text, offset) ? SHAD : undefined;
  if (first === LINE_BREAK) return LINE_END;
  return kind === SPACE && afterSyllable ? PHRASE_SPACE : undefined;
}
