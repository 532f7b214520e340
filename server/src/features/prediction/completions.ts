import type { Language } from '../../languages/language';
import type { Continuation } from '../../languages/prediction/predictor';
import { classAt, isSign, withoutInvisibles } from '../../text/characters';
import { KIND_BITS } from '../../text/marks';
import type { Segmenter } from '../segmenter';
import type { WordList } from '../wordList';
import { closed, spell } from './closing';
import { listedWords } from './listedWords';
import { predictorOf, type Surroundings } from './place';
import { typingAt, type Typing } from './typing';

export const DEFAULT_COMPLETIONS = 10;
export const MOST_COMPLETIONS = 100;
/**
 * How probable the further syllables of a word must be. Before a key is typed, each first syllable has one place in
 * the list, so a wrong ending hides a right start. After that there is room to offer the syllable alone as well.
 */
const SURE_ALONE = 0.6;
const SURE_BESIDE_ITS_START = 0.35;
const SPACE_CONTEXT = 8;
/** A number, a foreign word, or a shad that closes a phrase. A shad that follows a space opens the next phrase. */
const WANTS_SPACE = /(?:\p{N}|(?![\u0f00-\u0fff])[\p{L}\p{M}]|\S[\u0f0d-\u0f11\u0f14])$/u;

export interface Completion {
  /** What to insert at the cursor. */
  text: string;
  /** The same, from the start of the syllable being typed. */
  word: string;
  probability: number;
}

export interface CompletionOptions {
  segmenter: Segmenter;
  language: Language;
  wordList?: WordList;
  most?: number;
}

/** For each continuation, the numbers of its syllables after which a word ends. */
async function wordEnds(found: Continuation[], { run }: Typing, options: CompletionOptions): Promise<number[][]> {
  const { segmenter, language, wordList } = options;
  let text = '';
  const offsets = found.map(({ syllables, sequel = '' }) => {
    if (syllables.length === 1) return [];
    text += run.map(closed).join('');
    const ends = syllables.map(({ spelling }) => (text += closed(spelling)).length);
    text += `${sequel}\n`;
    return ends;
  });
  const { marks } = await segmenter.segment(text, { language, wordList });
  return offsets.map((ends) => ends.flatMap((end, index) => (marks[end] & KIND_BITS ? [index + 1] : [])));
}

/** What may be typed next, best first. */
export async function complete({ before, after }: Surroundings, options: CompletionOptions): Promise<Completion[]> {
  const { segmenter, language, wordList, most = DEFAULT_COMPLETIONS } = options;
  const predictor = await predictorOf(language, segmenter);
  // Text put inside a stack would take its signs.
  if (!predictor || isSign(classAt(after, 0))) return [];
  const typing = typingAt(before);
  const { letters, spelling: typed } = typing;
  const found = await predictor.continuations({
    before: before.slice(0, before.length - letters.length),
    typed,
    after,
    most,
    sureAbove: typed === '' ? SURE_ALONE : SURE_BESIDE_ITS_START,
    isWellFormed: language.isWellFormed,
  });

  const probabilities = new Map<string, number>();
  const offer = (word: string, probability: number): void => {
    probabilities.set(word, probability + (probabilities.get(word) ?? 0));
  };
  const listed = wordList ? listedWords(wordList, typing) : [];
  const modelShare = listed.reduce((left, { probability }) => left - probability, 1);
  (await wordEnds(found, typing, options)).forEach((ends, index) => {
    const { syllables } = found[index];
    const length = ends.at(-1) ?? 1;
    const [first, whole] = [syllables[0], syllables[length - 1]].map(({ probability }) => modelShare * probability);
    offer(spell(syllables.slice(0, length), after), typed === '' ? first : whole);
    if (typed !== '' && length > 1) offer(spell(syllables.slice(0, 1), after), first - whole);
  });
  for (const { spellings, probability } of listed) {
    const syllables = spellings.map((spelling) => ({ spelling, bare: 0 }));
    offer(spell(syllables, after), probability);
  }

  // A finished syllable that seems to end its sentence may still go on with a tsheg.
  const finished = probabilities.get(typed);
  if (finished && probabilities.size === 1 && after.trim() === '') offer(closed(typed), finished);

  const space = WANTS_SPACE.test(withoutInvisibles(before.slice(-SPACE_CONTEXT))) ? ' ' : '';
  return [...probabilities]
    .filter(([word]) => word !== typed)
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([word, probability]) => {
      const text = space + word.slice(typed.length);
      return { text, word: letters + text, probability };
    });
}
