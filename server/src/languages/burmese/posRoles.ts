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

/** The role of each piece of a sentence. Those of digits, punctuation and foreign words mean nothing. */
export function rolesOf(pieces: Tagged[]): Role[] {
  let host: 'verb' | 'other' | undefined;
  return pieces.map(({ form, tag }, index): Role => {
    if (ROOTS.includes(tag)) {
      host = VERBS.includes(tag) ? 'verb' : 'other';
      return 'root';
    }
    if (tag === 'part') {
      const next = pieces.at(index + 1)?.tag ?? 'punc';
      if (PREFIXES.includes(form) && (VERBS.includes(next) || (form === 'မ' && next === 'part'))) {
        host = 'verb';
        return 'prefix';
      }
      if (host && NOUN_MAKERS.includes(form)) host = 'other';
      return host ? 'suffix' : 'single';
    }
    const closesVerb = host === 'verb' && tag === 'ppm' && VERB_ENDINGS.includes(form);
    host = OTHER_HOSTS.includes(tag) ? 'other' : undefined;
    return closesVerb ? 'suffix' : 'single';
  });
}
