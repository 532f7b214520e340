import { classAt, classOf, INVISIBLE, isLetter, LAST_OF_STACK, LETTER, nextCharacter } from './characters';
import { SUBJOINED, TSHEG, VISARGA } from './characters';
import { SYLLABLE_START } from './marks';
import type { Script } from './script';
import { BREAK, EMPTY_KEY, extendKey, keyOf, lettersEnd, spellingAt, type Syllables } from './syllables';

// A final ka or ga has a long stroke of its own, so the shad after it is left out.
const ENDS_WITHOUT_SHAD = /[\u0f40\u0f42][\u0f7a\u0f7c]?$/u;

/** Skips what clings to the end of a syllable or word: tshegs, invisible characters and signs with no letter. */
export function skipClosing(text: string, start: number): number {
  let offset = start;
  for (let next = classAt(text, offset); next <= TSHEG && !isLetter(next); next = classAt(text, offset)) {
    offset = nextCharacter(text, offset);
  }
  return offset;
}

/** Reads the run of syllables that starts at a letter, and returns its end. This is the hottest loop in Tsheg. */
function scanRun(text: string, runStart: number, marks: Uint8Array, syllables: Syllables): number {
  const length = text.length;
  let offset = runStart;
  do {
    const start = offset;
    let key = EMPTY_KEY;
    let previous = 0;
    let next = 0;
    // Well-typed letters are their own normal spelling, so they are hashed as they are read.
    for (; offset < length; offset++, previous = next) {
      const code = text.charCodeAt(offset);
      next = classOf(code);
      if (next > LAST_OF_STACK || (next <= previous && next !== LETTER && previous !== SUBJOINED)) break;
      key = extendKey(key, code);
    }
    if (next === TSHEG && offset + 1 < length && classOf(text.charCodeAt(offset + 1)) === LETTER) {
      offset++;
    } else {
      if (classAt(text, offset) <= VISARGA) {
        key = keyOf(spellingAt(text, start));
        offset = lettersEnd(text, start);
      }
      offset = skipClosing(text, offset);
    }
    marks[start] = SYLLABLE_START;
    syllables.push(start, key);
  } while (offset < length && isLetter(classOf(text.charCodeAt(offset))));
  syllables.push(BREAK, 0);
  return offset;
}

function standsForShad(text: string, start: number, runEnd: number): boolean {
  let offset = runEnd - 1;
  while (classAt(text, offset) === INVISIBLE) offset--;
  if (classAt(text, offset) === TSHEG) return false;
  return ENDS_WITHOUT_SHAD.test(spellingAt(text, start));
}

export const TIBETAN_SCRIPT: Script = {
  first: 0x0f00,
  last: 0x0fff,
  closing: '\u0f0b',
  scanRun,
  spellingAt,
  endsSentence: standsForShad,
};
