// No public corpus has roles, so they follow from the myPOS tags by this rule, which the model's card states.
import type { Role } from './roles';

export interface Tagged {
  form: string;
  tag: string;
}

const VERBS = ['v', 'adj'];
const ROOTS = [...VERBS, 'n', 'adv', 'abb'];
/** What takes a suffix, besides a root: pronouns, numerals, digits and foreign words. */
const OTHER_HOSTS = ['pron', 'tn', 'num', 'fw'];
const PREFIXES = ['မ', 'အ'];
/** The postpositional markers that give a verb its tense, and close it. */
const VERB_ENDINGS = ['သည်', '၏', 'တယ်', 'မည်', 'မယ်', 'ပြီ'];
/** The particles that make a noun of a verb. */
const NOUN_MAKERS = ['ခြင်း', 'မှု', 'ရေး', 'ချက်', 'တာ', 'ပုံ', 'ရာ', 'စရာ', 'သူ'];

/** A particle that has a prefix, as in စားမရ, stands for a verb. */
function isPrefix(pieces: Tagged[], index: number): boolean {
  if (index < 0 || index + 1 >= pieces.length) return false;
  const [{ form, tag }, next] = [pieces[index], pieces[index + 1]];
  return tag === 'part' && PREFIXES.includes(form) && (VERBS.includes(next.tag) || next.tag === 'part');
}

/** The role of each piece of a sentence. Those of digits, punctuation and foreign words mean nothing. */
export function rolesOf(pieces: Tagged[]): Role[] {
  let host: 'verb' | 'other' | undefined;
  return pieces.map(({ form, tag }, index): Role => {
    if (isPrefix(pieces, index)) return 'prefix';
    const followsPrefix = isPrefix(pieces, index - 1);
    if (ROOTS.includes(tag) || followsPrefix) {
      host = VERBS.includes(tag) || followsPrefix ? 'verb' : 'other';
      return 'root';
    }
    if (tag === 'part') {
      if (host && NOUN_MAKERS.includes(form)) host = 'other';
      return host ? 'suffix' : 'single';
    }
    const closesVerb = host === 'verb' && tag === 'ppm' && VERB_ENDINGS.includes(form);
    host = OTHER_HOSTS.includes(tag) ? 'other' : undefined;
    return closesVerb ? 'suffix' : 'single';
  });
}
