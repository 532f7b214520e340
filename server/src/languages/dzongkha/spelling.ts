import { oneOf } from '../patterns';
import { FINAL, FOREIGN, ONSET, VOWEL } from '../syllableRules';

/** What Dzongkha fuses into a syllable: a shortened པ, བ, མ or ན, and then the genitive and its kin. */
const ENDING = `(?:[པམ]\u0f7c?|ཝ|ན)?(?:འུ)?${oneOf('འི འོ འང འམ')}?`;
const NATIVE = new RegExp(`^${ONSET}${VOWEL}?${FINAL}?${ENDING}$`, 'u');

/** English loans keep a final consonant that no native syllable has, or write it with a silent ི, as in བཱསི. */
const LOAN_FINAL = oneOf('[ཀཕཆཇཤཛ]\u0f72?  [རལས]\u0f72  [ཀགཏད]\u0fb2\u0f72?');
/** They also glide from one vowel to another, as in མའིཀི and ནིཡལ, and end in two consonants, as in ཨིསིཀྲི and བནྶ. */
const GLIDE = `(?:འ${VOWEL}|(?<=\u0f72)ཡ${VOWEL}?)`;
const LOAN_END = `(?:${FINAL}?(?:${LOAN_FINAL}){1,2}|${FINAL}\u0fb6)`;
const LOAN = new RegExp(`^${ONSET}${VOWEL}?(?:${GLIDE}(?:${FINAL}|ན\u0f72)|${GLIDE}?${LOAN_END})$`, 'u');

/** Whether the rules of spelling allow this syllable, given in its normal spelling. */
export function isWellFormed(spelling: string): boolean {
  return NATIVE.test(spelling) || LOAN.test(spelling) || FOREIGN.test(spelling);
}
