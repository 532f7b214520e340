import { wordsOf } from './data';

/** Nepali writers spell a foreign name in any of these ways. */
const LOCALES = ['ne', 'hi', 'mr'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The words in the names of countries, from the locale data that Node has. पनामा is one, and has no मा. */
export function placeNames(): string[] {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return LOCALES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'region' });
    return codes.flatMap((code) => wordsOf(names.of(code) ?? ''));
  });
}
