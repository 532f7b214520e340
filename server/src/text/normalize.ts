import { classOf, LAST_OF_STACK, SUBJOINED } from './characters';

const STACK_SIGNS = /\p{Mn}{2,}/gu;
// Unicode's reordering is quadratic in a run of signs, and no real stack comes near this length.
const LONG_SIGN_RUN = /(\p{M}{30})\p{M}+/gu;
const TSA_PHRU = '\u0f39';
// Invisible characters and the two emphasis signs are no part of a spelling.
const UNSPELLED = /\p{Default_Ignorable_Code_Point}|\u0f35|\u0f37/gu;

function placeInStack(sign: string): number {
  return sign === TSA_PHRU ? 0 : Math.min(classOf(sign.charCodeAt(0)), LAST_OF_STACK + 1);
}

/** The signs of one stack in typing order, without the copies that overprint. */
export function tidySigns(signs: string): string {
  return [...signs]
    .sort((a, b) => placeInStack(a) - placeInStack(b))
    .filter((sign, index, all) => classOf(sign.charCodeAt(0)) === SUBJOINED || all.indexOf(sign) === index)
    .join('');
}

/** The one spelling shared by every way of typing these letters. For lookups only, never for the document. */
export function normalize(letters: string): string {
  return letters
    .replace(UNSPELLED, '')
    .replaceAll('\u0f00', '\u0f68\u0f7c\u0f7e')
    .replace(LONG_SIGN_RUN, '$1')
    .normalize('NFKD')
    .replace(STACK_SIGNS, tidySigns);
}
