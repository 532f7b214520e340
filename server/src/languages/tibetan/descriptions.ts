import type { Piece } from '../language';

const UPOS: Record<string, string> = {
  ADJ: 'Adjective',
  ADP: 'Case particle',
  ADV: 'Adverb',
  AUX: 'Auxiliary',
  DET: 'Determiner',
  INTJ: 'Interjection',
  NOUN: 'Noun',
  NUM: 'Numeral',
  PART: 'Particle',
  PRON: 'Pronoun',
  PROPN: 'Name',
  PUNCT: 'Punctuation',
  SCONJ: 'Clause connector',
  VERB: 'Verb',
  X: 'Other word',
};

/** What a tag of the SOAS corpus adds to its UPOS tag. */
const DETAILS: Record<string, string> = {
  'adv.dir': 'of direction',
  'adv.intense': 'intensifying',
  'adv.mim': 'imitating a sound or a look',
  'adv.proclausal': 'standing for a clause',
  'adv.temp': 'of time',
  'case.abl': 'ablative (from, than)',
  'case.agn': 'agentive (by, with)',
  'case.all': 'allative (to, for)',
  'case.ass': 'associative (and, with)',
  'case.comp': 'comparative (than)',
  'case.ela': 'elative (from, out of)',
  'case.gen': 'genitive (of)',
  'case.loc': 'locative (in, at)',
  'case.nare': 'marking the speaker',
  'case.term': 'terminative (to, in, as)',
  'cl.focus': 'of focus (as for, also)',
  'cl.quot': 'closing a quotation',
  'cv.abl': 'ablative (rather than)',
  'cv.agn': 'agentive (because, so)',
  'cv.all': 'allative (and, while)',
  'cv.are': 'warning (lest)',
  'cv.ass': 'associative (and then)',
  'cv.cont': 'continuing (while)',
  'cv.ela': 'elative (after, having)',
  'cv.fin': 'ending a statement',
  'cv.gen': 'genitive (but)',
  'cv.imp': 'marking a command',
  'cv.impf': 'imperfective (and, while)',
  'cv.loc': 'locative (if, when)',
  'cv.ques': 'marking a question or a choice',
  'cv.rung': 'concessive (although)',
  'cv.sem': 'semi-final (and so, namely)',
  'cv.term': 'terminative (to, so as to)',
  'd.dem': 'demonstrative (this, that)',
  'd.emph': 'emphatic (itself, only)',
  'd.indef': 'indefinite (a, some)',
  'd.plural': 'plural',
  'd.tsam': 'of extent (about, merely)',
  'n.mass': 'uncountable',
  'n.rel': 'of relation (such as inside, after, for the sake of)',
  neg: 'negating',
  'num.ord': 'ordinal number',
  'p.indef': 'indefinite',
  'p.interrog': 'interrogative',
  'p.pers': 'personal',
  'p.refl': 'reflexive',
  skt: 'Sanskrit',
};

const VERB_FORMS: Record<string, string> = {
  pres: 'present',
  past: 'past',
  fut: 'future',
  imp: 'imperative',
  invar: 'same in every tense',
  cop: 'copula',
  neg: 'negative',
};

/** A verb's tag lists each stem that the form may be, as in `v.past.v.pres`. `n.v` marks a verbal noun. */
function describeVerb(xpos: string): string {
  const forms = xpos.split('.').flatMap((part) => VERB_FORMS[part] ?? []);
  const stems = forms.join(xpos.includes('cop') ? ', ' : ' or ');
  return [xpos.startsWith('n.') ? 'used as a noun' : '', stems].filter(Boolean).join(', ');
}

export function describeTags({ upos, xpos = '' }: Piece['labels']): string {
  const detail = /^(?:n\.)?v\./u.test(xpos) ? describeVerb(xpos) : DETAILS[xpos];
  const name = UPOS[upos] ?? upos;
  return detail ? `${name}: ${detail}` : name;
}
