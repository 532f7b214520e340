// How running text uses a word says whether a writer sees parts in it, where the word lists mislead. All as sounds.
import { countVowels, toSounds } from '../../../server/src/languages/nepali/sounds';
import type { Analysis } from './data';

export const INFINITIVE = toSounds('नु');
/** Of a verb's endings, only these two look like a suffix that derives words. */
const [PAST, FUTURE] = ['ए', 'ने'].map(toSounds);
const PASSIVE = toSounds('इ');
/** गराइए and बनाए can only be participles. */
const PAST_OF_ANY_VERB = /[इईआ]ए$/u;
/** सम्झनु makes सम्झे, and बनाउनु makes बनाए. */
const LOST_VOWEL = /अ$|(?<=[आइ])उ$/u;
export const PLURALS = ['हरू', 'हरु'].map(toSounds);
/** The commonest postpositions: को, मा, ले, का and लाई. One seldom follows another. */
const CASE_MARKERS = 5;
/** With the plural and its cases, the postpositions that a name may have every time that the text has it. */
const USUAL_ENDINGS = 20;
/** How often the text has a word that writers know, and one that they use daily, alone or with postpositions. */
const [FAMILIAR, COMMON] = [3, 12];
/** A word that is this many times as common as its part is no longer felt to be made of it. */
const OUTGROWN = { base: 2, host: 10 };

export interface Lists {
  textCounts: Map<string, number>;
  /** The postpositions, commonest first. */
  endings: string[];
  /** The dictionary's usual suffixes. */
  suffixes: Set<string>;
  /** Every word and part of the training lists. */
  known: Set<string>;
}

function hostsIn(word: string, endings: string[]): string[] {
  return endings
    .filter((it) => word.length > it.length && word.endsWith(it))
    .map((it) => word.slice(0, word.length - it.length));
}

export class Usage {
  /** The past participle of each known verb. */
  readonly participles: Set<string>;
  private readonly cases: string[];
  private readonly usualEndings: string[];

  constructor(private readonly lists: Lists) {
    const verbs = [...lists.known].filter((word) => word.endsWith(INFINITIVE) && countVowels(word) > 1);
    const stems = verbs.map((verb) => verb.slice(0, -INFINITIVE.length));
    // A passive vouches for its active, which the lists may lack: भत्किनु for भत्कनु.
    const actives = stems
      .filter((stem) => stem.endsWith(PASSIVE) && countVowels(stem) > 1)
      .map((stem) => stem.slice(0, -1));
    this.participles = new Set([...stems, ...actives].map((stem) => stem.replace(LOST_VOWEL, '') + PAST));
    this.cases = lists.endings.slice(0, CASE_MARKERS);
    this.usualEndings = lists.endings.slice(0, USUAL_ENDINGS);
  }

  /** The text's words, and what is left of them without a case marker. */
  get words(): string[] {
    const words = [...this.lists.textCounts.keys()];
    return [...new Set([...words, ...words.flatMap((word) => hostsIn(word, this.cases))])];
  }

  /** मेक्सिको ends as a word with को does. But it takes case markers itself, and मेक्सि is no word. */
  onlyLooksInflected(word: string): boolean {
    const hosts = hostsIn(word, this.cases);
    const isBound = hosts.length > 0 && !hosts.some((host) => this.lists.known.has(host));
    return isBound && this.takesCase(word) && !this.hasHost(word);
  }

  /** Whether it could be another word of the text with a postposition. */
  hasHost(word: string): boolean {
    return hostsIn(word, this.lists.endings).some((host) => this.uses(host, word) > 0);
  }

  /** The word lists have some plurals, and some familiar words with a case marker, such as रूपमा. तरिका is neither. */
  isInflected(word: string): boolean {
    const { endings } = this.lists;
    if (hostsIn(word, [...endings, '']).some((host) => hostsIn(host, PLURALS).length > 0)) return true;
    const hosts = hostsIn(word, this.cases).filter((host) => countVowels(host) > 1);
    if (hosts.some((host) => this.isPast(host))) return true;
    return hosts.some((host) => this.uses(host, word) >= FAMILIAR) && (endings.includes(word) || !this.takesCase(word));
  }

  /** It is too well known to be a new formation, and far commoner than any host in it: मैले is not मैलो+ए or मै+ले. */
  standsAlone(word: string): boolean {
    const uses = this.uses(word);
    if (uses < (hostsIn(word, this.usualEndings).length > 0 ? COMMON : FAMILIAR)) return false;
    // A participle is seldom used without its को.
    const isOutgrown = (host: string): boolean => !host.endsWith(PAST) && OUTGROWN.host * this.uses(host, word) < uses;
    return hostsIn(word, this.lists.endings).every(isOutgrown);
  }

  /** लागे, as in लागेको, is a form of लाग्नु, and दिने one of दिनु. */
  isParticiple(word: string): boolean {
    const isFuture = word.endsWith(FUTURE) && this.lists.known.has(word.slice(0, -FUTURE.length) + INFINITIVE);
    return isFuture || (this.isPast(word) && this.takesCase(word));
  }

  /** The dictionary's धेर+नै is only the history of धेरै. */
  hasOutgrown({ word, parts: [left, right] }: Analysis): boolean {
    const uses = this.uses(word);
    const isRarer = (part: string): boolean => OUTGROWN.base * this.uses(part) < uses;
    const isVerb = this.lists.known.has(left + INFINITIVE);
    return uses >= COMMON && ((isRarer(left) && !isVerb) || (isRarer(right) && !this.lists.suffixes.has(right)));
  }

  endsInCase(word: string): boolean {
    return hostsIn(word, this.cases).length > 0;
  }

  private isPast(word: string): boolean {
    return this.participles.has(word) || PAST_OF_ANY_VERB.test(word);
  }

  private takesCase(word: string): boolean {
    return this.cases.some((ending) => this.lists.textCounts.has(word + ending));
  }

  /** How often the text has it, alone or with a postposition, other than as the start of `besides`. */
  private uses(word: string, besides?: string): number {
    const forms = [word, ...this.lists.endings.map((ending) => word + ending)];
    const others = besides === undefined ? forms : forms.filter((form) => !form.startsWith(besides));
    return others.reduce((sum, form) => sum + (this.lists.textCounts.get(form) ?? 0), 0);
  }
}
