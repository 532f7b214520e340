import { join } from 'node:path';
import { normalWord } from '../../../server/src/text/devanagariScript';
import { keyOf } from '../../../server/src/text/syllables';
import { readLines } from '../files';

export interface Analysis {
  word: string;
  parts: string[];
}

export type Sets<Item> = Record<'train' | 'dev' | 'test', Item[]>;

export interface Data {
  dictionary: Sets<Analysis>;
  postpositions: Sets<Analysis>;
  /** The dictionary's words of three parts or more. */
  longer: Analysis[];
  simple: Sets<string>;
  /** Lines of running text. */
  text: string[];
}

const WORD = /[\u0900-\u0963\u200c\u200d]+/gu;

export function wordsOf(line: string): string[] {
  return (line.match(WORD) ?? []).map(normalWord);
}

/** A number below `count` that follows from the word alone. */
export function lotOf(word: string, count: number, purpose: string): number {
  return (keyOf(purpose + word) >>> 0) % count;
}

/** The simple words come as one list, so 2% are held out for testing and 2% for choosing. */
function holdOut(words: string[]): Sets<string> {
  const sets: Sets<string> = { train: [], dev: [], test: [] };
  for (const word of words)
    ([sets.test, sets.dev].at(lotOf(normalWord(word), 50, 'held out')) ?? sets.train).push(word);
  return sets;
}

export function readData(directory: string): Data {
  const lines = (file: string): string[] => readLines(join(directory, file));
  const analyses = (file: string): Analysis[] =>
    lines(file).map((line) => {
      const [word, parts] = line.split('\t');
      return { word, parts: parts.split('+') };
    });
  const sets = (folder: string): Sets<Analysis> => ({
    train: analyses(`${folder}/train.tsv`),
    dev: analyses(`${folder}/dev.tsv`),
    test: analyses(`${folder}/test.tsv`),
  });
  return {
    dictionary: sets('dictionary'),
    postpositions: sets('postpositions'),
    longer: analyses('dictionary/train-multi.tsv'),
    simple: holdOut(lines('simple-words.txt')),
    text: lines('text.txt'),
  };
}
