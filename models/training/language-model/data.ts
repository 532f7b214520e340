// Which text each language's model learns from, and which is held out to choose and to measure it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MARKERS } from '../../../server/src/languages/prediction/tokens';
import type { Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { lettersOf } from '../tagging/folds';
import { readLines } from '../files';
import { commonest, corpusOf, vocabularyOf, type Corpus } from './corpus';

const PAPER_SYMBOLS = 2472;
const LEAST_COUNT = 4;
const NOT_IN_PAPER: string[] = [MARKERS.space, MARKERS.number, MARKERS.foreign];
/** Where Dzongkha's news is cut into train, dev and test. Its lines are in order, so articles stay together. */
const NEWS_CUTS = [0.6, 0.8];

export interface LanguageData {
  code: string;
  vocabulary: Vocabulary;
  news: Corpus;
  /** Text of other kinds. */
  other: Corpus;
  /** What the network reads in each epoch. The later ones lean towards news. */
  passes: Corpus[][];
  /** The shipped n-gram tables. None keeps four symbols that were seen together only once. */
  tables: Record<string, { corpora: Corpus[]; leastCounts: number[] }>;
  dev: string[];
  test: string[];
}

export interface TibetanData extends LanguageData {
  paperVocabulary: Vocabulary;
}

/** Both languages are needed, so one language's folder stands for the folder above it. */
export function corporaRoot(directory: string): string {
  return existsSync(join(directory, 'bo')) ? directory : join(directory, '..');
}

/** Leaves out the lines that are held out, and the copies of a line. */
function trainable(lines: string[], heldOut: string[]): string[] {
  const seen = new Set(heldOut.map(lettersOf));
  return lines.filter((line) => {
    const size = seen.size;
    return seen.add(lettersOf(line)).size > size;
  });
}

export function loadTibetan(root: string): TibetanData {
  const read = (name: string): string[] => readLines(join(root, 'bo', name));
  const news = corpusOf(read('news/train.txt'));
  const other = corpusOf(read('modern/train.txt'));
  const inPaper = (spelling: string): boolean => !NOT_IN_PAPER.includes(spelling);
  const paper = commonest([news], 1).filter(inPaper).slice(0, PAPER_SYMBOLS);
  return {
    code: 'bo',
    paperVocabulary: vocabularyOf(paper),
    // It starts with the paper's, so that one can be read off the other.
    vocabulary: vocabularyOf([...paper, ...commonest([news, other], LEAST_COUNT).filter(inPaper)]),
    news,
    other,
    passes: [[other], [news], [news], [news], [news], [news]],
    tables: { news: { corpora: [news], leastCounts: [1, 1, 2, 2] } },
    dev: read('news/dev.txt'),
    test: read('news/test.txt'),
  };
}

export function loadDzongkha(root: string): LanguageData {
  const read = (name: string): string[] => readLines(join(root, 'dz', name));
  const allNews = read('raw/news.txt');
  const [devStart, testStart] = NEWS_CUTS.map((share) => Math.round(share * allNews.length));
  const learn = (lines: string[]): Corpus => corpusOf(trainable(lines, allNews.slice(devStart)));
  const news = learn(allNews.slice(0, devStart));
  const [prose, everyday] = [
    ['encyclopedia', 'world-news'],
    ['general', 'definitions'],
  ].map((names) => names.flatMap((name) => read(`raw/${name}.txt`)));
  const other = learn([...prose, ...everyday]);
  const formal = learn(prose);
  return {
    code: 'dz',
    vocabulary: vocabularyOf(commonest([news, other], LEAST_COUNT - 1)),
    news,
    other,
    passes: [
      [other, news],
      [other, news, news],
      [other, formal, news, news],
      [formal, news, news],
    ],
    tables: {
      all: { corpora: [other, news], leastCounts: [1, 1, 2, 2] },
      news: { corpora: [news], leastCounts: [1, 1, 1, 2] },
    },
    dev: allNews.slice(devStart, testStart),
    test: allNews.slice(testStart),
  };
}
