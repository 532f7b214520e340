import { FINAL, FOREIGN, oneOf, ONSET, VOWEL } from '../syllableRules';

/** What Dzongkha fuses into a syllable: a shortened པ, བ, མ or ན, and then the genitive and its kin. */
const ENDING = `(?:[པམ]\u0f7c?|ཝ|ན)?(?:འུ)?${oneOf('འི འོ འང འམ')}?`;
const NATIVE = new RegExp(`^${ONSET}${VOWEL}?${FINAL}?${ENDING}$`, 'u');

/** English loans keep a final consonant that no native syllable has, or write it with a silent ི, as in བཱསི. */
const LOAN_FINAL = oneOf('[ཀཕཆཇཤཛ]\u0f72?  [རལས]\u0f72  [ཀགཏད]\u0fb2\u0f72?');
const LOAN = new RegExp(`^${ONSET}${VOWEL}?(?:འ${VOWEL}${FINAL}|${FINAL}?${LOAN_FINAL})$`, 'u');

/** Whether the rules of spelling allow this syllable, given in its normal spelling. */
export function isWellFormed(spelling: string): boolean {
  return NATIVE.test(spelling) || LOAN.test(spelling) || FOREIGN.test(spelling);
}
