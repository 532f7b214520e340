// Every function here takes a syllable in its normal spelling.
import { FINAL, FOREIGN, ONSET, VOWEL } from '../syllableRules';

/** The particles that fuse into an open syllable: genitive, final, "also", "or", terminative and agentive. */
export const PARTICLES = ['འི', 'འོ', 'འང', 'འམ', 'ར', 'ས'];

const PARTICLE = `(?:${PARTICLES.join('|')})`;
const FUSED = new RegExp(`^(.+?)(${PARTICLE})$`, 'u');
const ONSET_ALONE = new RegExp(`^${ONSET}$`, 'u');
/** འུ makes a diminutive, which takes particles in its turn. Two particles can follow each other, as in པའིའོ. */
const NATIVE = new RegExp(`^${ONSET}${VOWEL}?(?:${FINAL}|(?:འུ)?(?:འི)?${PARTICLE}?)$`, 'u');
/** Chinese and English names run two vowels together, as in ལིའུ, ཀྲུའུ and ཧུའེན. */
const LOAN = new RegExp(`^${ONSET}${VOWEL}?(?:འ${VOWEL}){1,2}(?:${FINAL}|${PARTICLE})?$`, 'u');
/** The letter for f, Sanskrit's ར before a consonant as in ཀརྨ, and the sign that honours a name. */
const BORROWED = new RegExp(`ཧྥ|^${ONSET}${VOWEL}?(?:རྟ|རྨ)|^\u0f8b`, 'u');

export function isWellFormed(spelling: string): boolean {
  return [NATIVE, LOAN, BORROWED, FOREIGN].some((rule) => rule.test(spelling));
}

export function isParticle(ending: string): boolean {
  return PARTICLES.includes(ending);
}

/** A prefix and a bare root letter need a closing འ, which a fused particle takes the place of: མཐ + ར from མཐའ. */
export function unfused(host: string): string {
  return /^\p{L}{2}$/u.test(host) && ONSET_ALONE.test(host) ? `${host}འ` : host;
}

/** The two parts of a syllable whose end may be a fused particle. */
export function splitParticle(spelling: string): { host: string; particle: string } | undefined {
  const [, host, particle] = FUSED.exec(spelling) ?? [];
  if (!particle) return undefined;
  const isSecondSuffix = particle === 'ས' && /.[གངབམ]$/u.test(host) && !ONSET_ALONE.test(host);
  return isSecondSuffix ? undefined : { host, particle };
}
