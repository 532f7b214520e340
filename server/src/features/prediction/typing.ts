import { scan } from '../../text/scanner';
import { BREAK, spellingAt } from '../../text/syllables';

const TAIL_LENGTH = 64;
const MOST_SYLLABLES = 4;

/** The end of the text before the cursor. */
export interface Typing {
  /** The unfinished syllable, as it stands in the text and in its normal spelling. */
  letters: string;
  spelling: string;
  /** The normal spellings of the last few syllables that run up to it. */
  run: string[];
}

export function typingAt(before: string): Typing {
  const tail = before.slice(-TAIL_LENGTH);
  // A letter typed next would either lengthen the unfinished syllable or start a new one, and so shows which it is.
  const { starts, length } = scan(`${tail}ཀ`).syllables;
  const rows = [...starts.subarray(starts.lastIndexOf(BREAK, length - 2) + 1, length - 1)];
  const start = rows.pop() as number;
  const run = rows.slice(-MOST_SYLLABLES).map((offset) => spellingAt(tail, offset));
  return { letters: tail.slice(start), spelling: spellingAt(tail, start), run };
}
