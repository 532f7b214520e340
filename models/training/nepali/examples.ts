// What the shipped model learns from, all as sounds.
import type { Edit } from '../../../server/src/languages/nepali/edits';
import { toSounds } from '../../../server/src/languages/nepali/sounds';
import { normalWord } from '../../../server/src/text/devanagariScript';
import { align } from './align';
import { wordsOf, type Analysis, type Data } from './data';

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
  /** Words of the text that only seem to end in a postposition. */
  lookAlikes: string[];
  textCounts: Map<string, number>;
}

const LEAST_SUFFIX_COUNT = 8;
/** The commonest postpositions: को, मा, ले, का and लाई. One seldom follows another. */
const CASE_MARKERS = 5;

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

/**
 * मेक्सिको ends as a word with को does. But it takes postpositions itself, and मेक्सि occurs neither alone nor with any
 * other. Only the text says so, and no label.
 */
function lookAlikesIn(words: Set<string>, text: string[], endings: string[]): string[] {
  const inText = new Set(text);
  const formsOf = (host: string): string[] => endings.map((ending) => host + ending).filter((form) => inText.has(form));
  const cases = endings.slice(0, CASE_MARKERS);
  const hosts = text.flatMap((word) => cases.filter((it) => word.endsWith(it)).map((it) => word.slice(0, -it.length)));
  return [...new Set(hosts)].filter((word) => {
    const stems = endings.filter((ending) => word.endsWith(ending)).map((ending) => word.slice(0, -ending.length));
    const isBound = (stem: string): boolean =>
      !words.has(stem) && !inText.has(stem) && formsOf(stem).every((form) => form.startsWith(word));
    return cases.some((ending) => word.endsWith(ending)) && stems.every(isBound);
  });
}

/** No word of a dev or a test set is an example of anything. */
export function examplesOf({ dictionary, postpositions, longer, simple, text }: Data): Examples {
  const reserved = [dictionary, postpositions].flatMap(({ dev, test }) => [...dev, ...test].map(({ word }) => word));
  const heldOut = new Set([...reserved, ...simple.dev, ...simple.test].map(soundsOf));
  const hosted = inSounds(postpositions.train);
  const endings = tally(hosted.map(({ parts }) => parts[1]));
  const formed = inSounds(dictionary.train);
  const suffixes = tally(formed.map(({ parts }) => parts[1]));
  const triples = regular(inSounds(longer));
  const tails = new Map(triples.map(({ parts }) => [parts[1] + parts[2], parts.slice(1)]));
  const sources: Record<Joint['source'], Analysis[]> = {
    // The words भन्दा and आइ have parts, but the postposition and the suffix that are spelled alike have none.
    dictionary: formed.filter(({ word }) => !endings.has(word) && (suffixes.get(word) ?? 0) < LEAST_SUFFIX_COUNT),
    longer: triples.map(({ word, parts }) => ({ word, parts: [parts[0], parts[1] + parts[2]] })),
    postpositions: hosted,
    chain: [...chains(endings), ...Array.from(tails, ([word, parts]) => ({ word, parts }))],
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
  const lookAlikes = lookAlikesIn(known, [...textCounts.keys()], commonestFirst);
  return { joints, simple: [...listed], unlisted, lookAlikes, textCounts };
}
