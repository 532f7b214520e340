// What the shipped model learns from, all as sounds.
import type { Edit } from '../../../server/src/languages/nepali/edits';
import { INHERENT_VOWEL, isVowel, toSounds } from '../../../server/src/languages/nepali/sounds';
import { normalWord } from '../../../server/src/text/devanagariScript';
import { align } from './align';
import { lotOf, wordsOf, type Analysis, type Data } from './data';
import { GRAMMAR_WORDS } from './grammarWords';
import { placeNames } from './places';
import { Usage } from './usage';

export interface Joint extends Analysis {
  /** A `longer` word has three parts, of which the last two are a `chain`, as two postpositions are. */
  source: 'dictionary' | 'longer' | 'postpositions' | 'chain';
  edit?: Edit;
}

export interface Examples {
  joints: Joint[];
  simple: string[];
  /** Words of the text that no list has and that end in no postposition: mostly verb forms and names. */
  unlisted: string[];
  /** The simple and unlisted words that may teach the network what to leave whole. */
  counterexamples: string[];
  /** The words that are split only by force. */
  whole: string[];
  /** These take postpositions, though few are in a list or the text. */
  participles: string[];
  textCounts: Map<string, number>;
}

/** By a right part's first sound. One that starts with a vowel is seldom a word of its own. */
const LEAST_SUFFIX_COUNT = { vowel: 2, consonant: 8 };
const LOOK_ALIKE_EVERY = 8;

export const soundsOf = (word: string): string => toSounds(normalWord(word));

export function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function inSounds(analyses: Analysis[]): Analysis[] {
  return analyses.map(({ word, parts }) => ({ word: soundsOf(word), parts: parts.map(soundsOf) }));
}

/** The words of three parts that end with their last two unchanged, as डाकिनु = डाक्+इ+नु does. */
function regular(longer: Analysis[]): Analysis[] {
  return longer.filter(({ word, parts }) => parts.length === 3 && word.endsWith(parts[1] + parts[2]));
}

/** The data keeps हरूमा as one part. It is two where both halves are postpositions by themselves. */
function chains(postpositions: Map<string, number>): Analysis[] {
  return [...postpositions.keys()].flatMap((word) => {
    const cuts = Array.from(word, (_, cut) => [word.slice(0, cut), word.slice(cut)]);
    const parts = cuts.findLast((halves) => halves.every((half) => postpositions.has(half)));
    return parts ? [{ word, parts }] : [];
  });
}

function wholeWords(usage: Usage, joints: Joint[], known: Set<string>): string[] {
  const { words } = usage;
  const compounds = new Set(joints.map(({ word }) => word));
  const unanalysed = [
    ...known,
    ...usage.participles,
    ...words.filter((word) => usage.onlyLooksInflected(word) || usage.standsAlone(word)),
  ];
  // खोज = खोज्+अ has no letter for its second part.
  const hasNoJoint = (it: Joint): boolean => it.parts[1] === INHERENT_VOWEL || usage.hasOutgrown(it);
  return [
    ...GRAMMAR_WORDS.map(soundsOf),
    ...placeNames()
      .map(toSounds)
      .filter((word) => !usage.hasHost(word)),
    ...unanalysed.filter((word) => !compounds.has(word) && !usage.isInflected(word)),
    ...words.filter((word) => usage.isParticiple(word)),
    ...joints.filter((it) => it.source === 'dictionary' && hasNoJoint(it)).map(({ word }) => word),
  ];
}

/** No word of a dev or a test set is an example of anything. */
export function examplesOf({ dictionary, postpositions, longer, simple, text }: Data): Examples {
  const reserved = [dictionary, postpositions].flatMap(({ dev, test }) => [...dev, ...test].map(({ word }) => word));
  const heldOut = new Set([...reserved, ...simple.dev, ...simple.test].map(soundsOf));
  const hosted = inSounds(postpositions.train);
  const endings = tally(hosted.map(({ parts }) => parts[1]));
  const formed = inSounds(dictionary.train);
  const suffixes = tally(formed.map(({ parts }) => parts[1]));
  const isSuffix = (part: string): boolean =>
    (suffixes.get(part) ?? 0) >=
    (isVowel(part.charCodeAt(0)) ? LEAST_SUFFIX_COUNT.vowel : LEAST_SUFFIX_COUNT.consonant);
  const triples = regular(inSounds(longer));
  const tails = new Map(triples.map(({ parts }) => [parts[1] + parts[2], parts.slice(1)]));
  const sources: Record<Joint['source'], Analysis[]> = {
    // The words भन्दा and आइ have parts, but the postposition and the suffix that are spelled alike have none.
    dictionary: formed.filter(({ word }) => !endings.has(word) && !isSuffix(word)),
    longer: triples.map(({ word, parts }) => ({ word, parts: [parts[0], parts[1] + parts[2]] })),
    postpositions: hosted,
    chain: [
      ...chains(endings),
      ...Array.from(tails, ([word, parts]) => ({ word, parts })).filter(({ word }) => !endings.has(word)),
    ],
  };
  const joints = (Object.keys(sources) as Joint['source'][]).flatMap((source) =>
    sources[source]
      .filter(({ word }) => !heldOut.has(word))
      .map(({ word, parts }) => ({ word, parts, source, edit: align(word, parts) })),
  );
  const compounds = new Set(joints.map(({ word }) => word));
  const isFree = (word: string): boolean => !heldOut.has(word) && !compounds.has(word);
  const listed = new Set(simple.train.map(soundsOf).filter(isFree));
  const textCounts = tally(text.flatMap(wordsOf).map(toSounds));
  const mayBeHosted = (word: string): boolean => Array.from(word).some((_, cut) => endings.has(word.slice(cut)));
  const unlisted = [...textCounts.keys()].filter((word) => isFree(word) && !listed.has(word) && !mayBeHosted(word));
  const commonestFirst = [...endings].sort((a, b) => b[1] - a[1]).map(([ending]) => ending);
  const known = new Set([...listed, ...compounds, ...joints.flatMap(({ parts }) => parts)]);
  const usual = new Set([...suffixes.keys()].filter(isSuffix));
  const usage = new Usage({ textCounts, endings: commonestFirst, suffixes: usual, known });
  const whole = wholeWords(usage, joints, known);
  // A listed word never reaches the network, and an unknown one that ends as मा or को does nearly always has it.
  const isTypical = (word: string): boolean => !usage.endsInCase(word) || lotOf(word, LOOK_ALIKE_EVERY, 'case') === 0;
  const counterexamples = [...listed, ...unlisted].filter((word) => isTypical(word) && !usage.isInflected(word));
  return {
    joints,
    simple: [...listed],
    unlisted,
    counterexamples,
    whole,
    participles: [...usage.participles],
    textCounts,
  };
}
