import { readNgrams, writeNgrams } from '../../../server/src/languages/tagging/ngrams';
import { numberVocabulary, type Knowledge } from '../../../server/src/languages/tagging/syllableColumns';
import type { Segmentation } from '../../../server/src/text/marks';
import { scan, type Scan } from '../../../server/src/text/scanner';
import { keyOf } from '../../../server/src/text/syllables';
import { countNgrams, numberPairs, vocabularyOf } from './knowledge';

const FOLDS = 8;

/** What a model's folder stores beside the network. */
export interface StoredKnowledge extends Knowledge {
  spellings: string[];
  ngramBytes: Buffer;
}

/** A text, with the knowledge that its features are read from. */
export interface Passage<Known = Knowledge> {
  scan: Scan;
  knowledge: Known;
}

export interface Material {
  /** Each labelled sentence, alone. */
  labelled: Segmentation[];
  /** Labelled text that nothing is counted from. */
  dev: Scan;
  rawLines: string[];
  headwords: string[];
  inflection: RegExp;
  leastSyllableCount: number;
  /** For a language whose rows are not whole syllables. */
  rowsOf?: (scan: Scan) => Scan;
}

export interface Folded {
  knowledge: StoredKnowledge;
  labelled: Passage<StoredKnowledge>[];
  raw: Passage<StoredKnowledge>[];
  dev: Passage<StoredKnowledge>[];
}

/** A line without what differs between two copies of one sentence. */
export function lettersOf(line: string): string {
  return line.replace(/[^\p{L}\p{M}]/gu, '');
}

const foldOf = (line: string): number => (keyOf(lettersOf(line)) >>> 0) % FOLDS;

export function sentencesOf({ text, marks }: Segmentation): Segmentation[] {
  return Array.from(text.matchAll(/[^\n]*\n/gu), ({ 0: line, index }) => ({
    text: line,
    marks: marks.subarray(index, index + line.length),
  }));
}

export function joinLabelled(sentences: Segmentation[]): Scan {
  const joined = scan(sentences.map(({ text }) => text).join(''));
  joined.marks = Buffer.concat(sentences.map(({ marks }) => marks));
  return joined;
}

/**
 * Counts what the model will know, and splits the training text into folds whose features come from the other folds
 * alone. A network that met only words and pairs from its own tables would trust them too much on new text.
 */
export function fold(material: Material): Folded {
  const { labelled, rawLines, headwords, inflection, leastSyllableCount, rowsOf = (scan) => scan } = material;
  const allLines = [...labelled.map(({ text }) => text.trimEnd()), ...rawLines];
  const distinct = [...new Map(allLines.map((line) => [lettersOf(line), line])).values()];
  const inFolds = <Item>(items: Item[], textOf: (item: Item) => string): Item[][] => {
    const folds = Array.from({ length: FOLDS }, (): Item[] => []);
    for (const item of items) folds[foldOf(textOf(item))].push(item);
    return folds;
  };
  const rawFolds = inFolds(distinct, (line) => line).map((lines) => rowsOf(scan(lines.join('\n'))));
  const labelledFolds = inFolds(labelled, ({ text }) => text).map((sentences) => rowsOf(joinLabelled(sentences)));
  const dictionary = rowsOf(scan(headwords.join('\n')));
  const spellings = vocabularyOf([...rawFolds, dictionary], leastSyllableCount);
  const vocabulary = numberVocabulary(spellings);
  const pairNumbers = numberPairs(rawFolds);

  const knowledgeWithout = (heldOut: number): StoredKnowledge => {
    const rest = (folds: Scan[]): Scan[] => folds.filter((_, index) => index !== heldOut);
    const records = countNgrams({ raw: rest(rawFolds), labelled: rest(labelledFolds), dictionary }, pairNumbers);
    const ngramBytes = writeNgrams(records);
    return { spellings, vocabulary, inflection, ngramBytes, ngrams: readNgrams(ngramBytes) };
  };
  const others = rawFolds.map((_, index) => knowledgeWithout(index));
  const passages = (folds: Scan[]): Passage<StoredKnowledge>[] =>
    folds.map((scan, index) => ({ scan, knowledge: others[index] }));
  const knowledge = knowledgeWithout(-1);
  const dev = [{ scan: rowsOf(material.dev), knowledge }];
  return { knowledge, labelled: passages(labelledFolds), raw: passages(rawFolds), dev };
}
