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
  textCounts: Map<string, number>;
}

const LEAST_SUFFIX_COUNT = 8;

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
  return { joints, simple: [...listed], unlisted, textCounts };
}
