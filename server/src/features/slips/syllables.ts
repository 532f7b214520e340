// Syllables that neither the rules of spelling nor the model's vocabulary allow, and what may have been meant.
import type { Language, WordFinder } from '../../languages/language';
import { classAt, isLetter } from '../../text/characters';
import type { Segmenter } from '../segmenter';
import { LONGEST_SPELLING, type Slip } from './slip';

/** The ways to cut it into two possible syllables, those that the model knows first. */
function splitsOf(typed: string, { script, isWellFormed }: Language, finder: WordFinder): string[] {
  if (typed.length > LONGEST_SPELLING) return [];
  const splits = [...typed].flatMap((_, at) => {
    if (at === 0 || !isLetter(classAt(typed, at))) return [];
    const parts = [typed.slice(0, at), typed.slice(at)];
    const unknown = parts.map((part) => script.spellingAt(part, 0)).filter((part) => !finder.knowsSyllable(part));
    return unknown.every(isWellFormed) ? [{ text: parts.join(script.closing), unknown: unknown.length }] : [];
  });
  return splits.sort((a, b) => a.unknown - b.unknown).map(({ text }) => text);
}

/** Every spelling that is one character away: left out, swapped with the next, replaced or added. */
function* neighboursOf(spelling: string, { script }: Language): Generator<string> {
  for (let at = 0; at <= spelling.length; at++) {
    const [before, rest] = [spelling.slice(0, at), spelling.slice(at)];
    yield before + rest.slice(1);
    yield before + rest.slice(1, 2) + rest.slice(0, 1) + rest.slice(2);
    for (let code = script.first; code <= script.last; code++) {
      yield before + String.fromCharCode(code) + rest.slice(1);
      yield before + String.fromCharCode(code) + rest;
    }
  }
}

/** All that an impossible syllable may stand for: a missing tsheg, and then the known syllables one character away. */
export async function respellings(typed: string, language: Language, segmenter: Segmenter): Promise<string[]> {
  if (typed.length > LONGEST_SPELLING) return [];
  const finder = await segmenter.wordFinder(language);
  const neighbours = new Set(neighboursOf(language.script.spellingAt(typed, 0), language));
  const known = [...neighbours].filter((spelling) => spelling !== '' && finder.knowsSyllable(spelling));
  return [...splitsOf(typed, language, finder), ...known];
}

/** For a syllable that breaks the rules: the model is loaded only where there is one. */
export async function spellingSlips(typed: string, language: Language, segmenter: Segmenter): Promise<Slip[]> {
  const finder = await segmenter.wordFinder(language);
  if (finder.knowsSyllable(language.script.spellingAt(typed, 0))) return [];
  const fixes = splitsOf(typed, language, finder).map((text) => ({ title: `Add a tsheg: ${text}`, text }));
  const message = `This syllable breaks the rules of spelling.${fixes.length > 0 ? ' A tsheg may be missing.' : ''}`;
  return [{ start: 0, end: typed.length, kind: 'impossible-syllable', message, fixes, certain: false }];
}
