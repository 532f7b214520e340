// Measures completions as a writer meets them, through the product's own path.
import { complete, type Completion, type CompletionOptions } from '../../../server/src/features/prediction/completions';
import { surroundingsOf } from '../../../server/src/features/prediction/place';
import type { NgramTable } from '../../../server/src/languages/prediction/ngramTable';
import { forEachToken } from '../../../server/src/languages/prediction/tokens';
import { isMarker, UNREAD, type Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { classAt, VISARGA } from '../../../server/src/text/characters';
import { scan } from '../../../server/src/text/scanner';
import { spellingAt } from '../../../server/src/text/syllables';

const SHOWN = 5;
export const PLACES = 3000;
export const PASSAGES = 60;
export const PASSAGE_LENGTH = 140;

export interface Place {
  /** Where the syllable starts. */
  offset: number;
  /** The symbols before it. */
  history: Int32Array;
}

/** Syllables at even intervals through a text. */
export function placesIn(text: string, vocabulary: Vocabulary, count: number): Place[] {
  const symbols = [vocabulary.lineEnd];
  const syllables: [offset: number, index: number][] = [];
  forEachToken(scan(text), (key, offset, isSyllable) => {
    if (isSyllable) syllables.push([offset, symbols.length]);
    if (vocabulary.symbolOf(key) !== UNREAD) symbols.push(vocabulary.symbolOf(key));
  });
  const all = Int32Array.from(symbols);
  return Array.from({ length: count }, (_, place) => {
    const [offset, index] = syllables[Math.floor((place * syllables.length) / count)];
    return { offset, history: all.subarray(0, index) };
  });
}

/** The writer has written nothing after `offset`, and nothing before `from`. */
function shownAt(text: string, from: number, offset: number, options: CompletionOptions): Promise<Completion[]> {
  const cursor = offset - from;
  const surroundings = surroundingsOf(text.slice(from, offset), { start: cursor, end: cursor });
  return complete(surroundings, options).then((completions) => completions.slice(0, SHOWN));
}

/** The share of places whose syllable starts none of the first five completions. */
export async function missRate(
  text: string,
  places: Place[],
  context: 'line' | 'document',
  options: CompletionOptions,
): Promise<number> {
  let misses = 0;
  for (const { offset } of places) {
    const from = context === 'line' ? text.lastIndexOf('\n', offset) + 1 : 0;
    const shown = await shownAt(text, from, offset, { ...options, most: SHOWN });
    if (!shown.some(({ word }) => spellingAt(word.trimStart(), 0) === spellingAt(text, offset))) misses++;
  }
  return misses / places.length;
}

export function ngramMissRate(text: string, places: Place[], table: NgramTable, { spellings }: Vocabulary): number {
  const next = new Float32Array(spellings.length);
  const syllables = [...spellings.keys()].filter((symbol) => !isMarker(spellings[symbol]));
  const misses = places.filter(({ offset, history }) => {
    table.predict(history, history.length, next);
    const symbol = spellings.indexOf(spellingAt(text, offset));
    return symbol < 0 || syllables.filter((other) => next[other] > next[symbol]).length >= SHOWN;
  });
  return misses.length / places.length;
}

export interface Savings {
  /** Where taking any of the five costs one key. */
  saved: number;
  /** The same choices, with a key for each step down the list. */
  savedWithArrows: number;
}

/** A typist who presses one key a character, and takes the longest right completion that saves a key. */
export async function keysSaved(text: string, starts: Place[], options: CompletionOptions): Promise<Savings> {
  let [characters, keys, arrows] = [0, 0, 0];
  for (const { offset: start } of starts) {
    let offset = start;
    for (; offset < Math.min(start + PASSAGE_LENGTH, text.length); keys++) {
      // Spaces, shads, digits and other scripts are typed in full.
      const shown = classAt(text, offset) <= VISARGA ? await shownAt(text, 0, offset, options) : [];
      const lengths = shown.map(({ text: rest }) => (text.startsWith(rest, offset) ? rest.length : 0));
      const longest = Math.max(1, ...lengths);
      if (longest > 1) arrows += lengths.indexOf(longest);
      offset += longest;
    }
    characters += offset - start;
  }
  return { saved: 1 - keys / characters, savedWithArrows: 1 - (keys + arrows) / characters };
}
