import { scan } from '../../text/scanner';
import { BREAK, spellingAt } from '../../text/syllables';
import type { WordList } from '../wordList';
import { closed } from './closing';
import type { Typing } from './typing';

const MOST_MATCHES = 8;
/** The probability that the list's matches share, by how many whole syllables of them are written. */
const TRUST = [0.2, 0.3, 0.7];

export interface ListedWord {
  /** From the syllable being typed on. */
  spellings: string[];
  probability: number;
}

function spellingsOf(word: string): string[] {
  const { starts, length } = scan(word).syllables;
  return [...starts.subarray(0, length)].filter((start) => start !== BREAK).map((start) => spellingAt(word, start));
}

/** The words of the list that the writer has begun. Each later start shares in what the earlier ones leave. */
export function listedWords(wordList: WordList, { run, spelling }: Typing): ListedWord[] {
  let left = 1;
  return [...run.keys(), run.length].flatMap((from) => {
    const written = run.slice(from);
    const words = wordList.wordsStartingWith(written.map(closed).join('') + spelling, MOST_MATCHES + 1);
    // So many matches say nothing about which one is meant.
    if (words.length > MOST_MATCHES) return [];
    const probability = (left * TRUST[Math.min(written.length, TRUST.length - 1)]) / words.length;
    const matches = words
      .map((word) => ({ spellings: spellingsOf(word).slice(written.length), probability }))
      .filter(({ spellings }) => spellings.at(0)?.startsWith(spelling));
    for (const match of matches) left -= match.probability;
    return matches;
  });
}
