// Grades each listed word by how far a match of it can be trusted, for the columns dictionaryGrades and corpusGrades.
import { isBoundary } from '../../../server/src/features/evaluation/words';
import { MATCH_BITS } from '../../../server/src/languages/tagging/matches';
import { gradesKey, LONGEST_WORD, readNgrams } from '../../../server/src/languages/tagging/ngrams';
import { IN_CORPUS, sequenceKey, writeNgrams } from '../../../server/src/languages/tagging/ngrams';
import type { KeyTable } from '../../../server/src/text/keyTable';
import { scan, type Scan } from '../../../server/src/text/scanner';
import { BREAK, EMPTY_KEY, extendKey } from '../../../server/src/text/syllables';
import type { Folded, StoredKnowledge } from './folds';

/** How often a sequence is one word, and how often it is several whole ones. */
interface Uses {
  whole: number;
  cut: number;
}

/** The limits between the three grades, as the log of how much likelier a word is than its parts. */
const COHESION_LIMITS = [2, 5];
const UNLISTED_SYLLABLE_COUNT = 0.5;

function countUses(labelled: Scan, ngrams: KeyTable): Map<number, Uses> {
  const { starts, keys, length } = labelled.syllables;
  const uses = new Map<number, Uses>();
  for (let first = 1; first < length; first++) {
    if (!isBoundary(labelled, first)) continue;
    let isCut = false;
    for (let last = first, key = EMPTY_KEY; last < first + LONGEST_WORD && starts[last] !== BREAK; last++) {
      key = extendKey(key, keys[last]);
      isCut ||= last > first && isBoundary(labelled, last);
      if (last === first || !isBoundary(labelled, last + 1) || !(ngrams.get(key) & IN_CORPUS)) continue;
      const seen = uses.get(key) ?? { whole: 0, cut: 0 };
      seen[isCut ? 'cut' : 'whole']++;
      uses.set(key, seen);
    }
  }
  return uses;
}

function corpusGrades(folds: Map<number, Uses>[]): Map<number, number> {
  const totals = new Map<number, Uses>();
  for (const [key, { whole, cut }] of folds.flatMap((uses) => [...uses])) {
    const total = totals.get(key) ?? { whole: 0, cut: 0 };
    totals.set(key, { whole: total.whole + whole, cut: total.cut + cut });
  }
  const words = [...totals].filter(([, { whole }]) => whole > 0);
  return new Map(words.map(([key, { whole, cut }]) => [key, Number(whole > cut) + Number(whole > 6 * cut + 1)]));
}

function dictionaryGrades(wordCounts: [word: string, count: number][]): Map<number, number> {
  const counts = new Map<number, number>();
  const words: Int32Array[] = [];
  let total = 0;
  for (const [word, count] of wordCounts) {
    const { keys, length } = scan(word).syllables;
    const own = keys.slice(1, length - 1);
    counts.set(sequenceKey(own), (counts.get(sequenceKey(own)) ?? 0) + count);
    if (own.length > 1 && own.length <= LONGEST_WORD) words.push(own);
    total += count;
  }
  const logShare = (keys: Int32Array): number =>
    Math.log((counts.get(sequenceKey(keys)) ?? (keys.length === 1 ? UNLISTED_SYLLABLE_COUNT : 0)) / total);
  const asParts = (keys: Int32Array): number =>
    Math.max(
      ...Array.from(keys.subarray(1), (_, index) => {
        const rest = keys.subarray(index + 1);
        return logShare(keys.subarray(0, index + 1)) + Math.max(logShare(rest), asParts(rest));
      }),
    );
  const gradeOf = (cohesion: number): number => COHESION_LIMITS.filter((limit) => cohesion > limit).length;
  return new Map(words.map((keys) => [sequenceKey(keys), gradeOf(logShare(keys) - asParts(keys))]));
}

/** As with all that a fold knows, its grades come from the other folds. `wordCounts` grades the headwords. */
export function withGrades(folded: Folded, wordCounts: [word: string, count: number][] = []): Folded {
  const listed = dictionaryGrades(wordCounts);
  const uses = folded.labelled.map(({ scan }) => countUses(scan, folded.knowledge.ngrams));
  const graded = (knowledge: StoredKnowledge, heldOut: number): StoredKnowledge => {
    const records = new Map(Array.from(listed, ([key, grade]) => [gradesKey(key), 1 << grade]));
    for (const [key, grade] of corpusGrades(uses.filter((_, index) => index !== heldOut))) {
      records.set(gradesKey(key), (records.get(gradesKey(key)) ?? 0) | (1 << (MATCH_BITS + grade)));
    }
    const ngramBytes = Buffer.concat([knowledge.ngramBytes, writeNgrams(records)]);
    return { ...knowledge, ngramBytes, ngrams: readNgrams(ngramBytes) };
  };
  const others = folded.labelled.map(({ knowledge }, index) => graded(knowledge, index));
  const regraded = (passages: Folded['raw']): Folded['raw'] =>
    passages.map(({ scan }, index) => ({ scan, knowledge: others[index] }));
  const knowledge = graded(folded.knowledge, -1);
  const dev = folded.dev.map(({ scan }) => ({ scan, knowledge }));
  return { knowledge, labelled: regraded(folded.labelled), raw: regraded(folded.raw), dev };
}
