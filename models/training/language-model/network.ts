// The jobs that networks/language_model.py reads.
import { basename } from 'node:path';
import { isMarker, type Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { keyOf } from '../../../server/src/text/syllables';
import { adam } from '../stages';
import { trainNetwork, type Trained } from '../trainNetwork';
import { corpusOf, countsOf, symbolsOf, tokensOf, type Corpus } from './corpus';
import type { LanguageData } from './data';

/** The shipped networks score this many symbols directly, and the rest in a few classes. */
const LONE_SYMBOLS = 500;
const TAIL_CLASS_ENDS = [1000, 1700, 2600, 3800];
const BATCH_ROWS = 1536;

/** A syllable's stem, its first letters, and its ending, which chooses the form of the next particle. */
const PARTS = [/^.+?(?=འི$|འོ$|འང$|འམ$|(?<=[\u0f72-\u0f7c])[རས]$|$)/u, /^[^\u0f71-\u0f84]{1,3}/u, /.{1,2}$/u];

export interface Recipe {
  cell: 'rnn' | 'lstm';
  width: number;
  /** With this, one table of vectors this wide serves both input and output. */
  tiedWidth?: number;
  dropout: number;
  rate: number;
  weightDecay?: number;
}

export interface Lesson {
  vocabulary: Vocabulary;
  /** Each symbol's class in the output layer. */
  classes: Int32Array;
  /** For each kind of part, each symbol's. */
  parts?: Int32Array[];
  /** Another language's network, to start from. */
  start?: { network: Trained; vocabulary: Vocabulary };
  passes: Corpus[][];
  dev: string[];
}

export function trainLanguageModel(name: string, recipe: Recipe, lesson: Lesson): Promise<Trained> {
  const { rate, weightDecay, ...design } = recipe;
  const { vocabulary, classes, parts = [], start, passes, dev } = lesson;
  const job = {
    ...design,
    classes,
    parts,
    start: start && {
      folder: basename(start.network.directory),
      symbols: Int32Array.from(vocabulary.spellings, (spelling) => start.vocabulary.symbolOf(keyOf(spelling)) || -1),
    },
    passes: passes.map((corpora) => tokensOf(corpora, vocabulary)),
    dev: tokensOf([corpusOf(dev)], vocabulary),
    stage: adam(undefined, 'next', passes.length, rate, BATCH_ROWS, weightDecay),
    seed: 1,
  };
  return trainNetwork(name, job, 'networks.language_model');
}

function byFrequency(counts: Float64Array): number[] {
  return [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
}

/** Frequency binning: in order of frequency, each class takes an equal share of the tokens. */
export function frequencyClasses(counts: Float64Array, classCount: number): Int32Array {
  const total = counts.reduce((sum, count) => sum + count);
  const classes = new Int32Array(counts.length);
  let [current, passed] = [0, 0];
  for (const symbol of byFrequency(counts)) {
    classes[symbol] = current;
    passed += counts[symbol];
    if (passed > (total * (current + 1)) / classCount && current < classCount - 1) current++;
  }
  return classes;
}

function partsOf({ spellings }: Vocabulary): Int32Array[] {
  return PARTS.map((pattern) => {
    const parts = spellings.map((spelling) => (isMarker(spelling) ? spelling : (pattern.exec(spelling)?.[0] ?? '')));
    const numbers = new Map([...new Set(parts)].map((part, index) => [part, index]));
    return Int32Array.from(parts, (part) => numbers.get(part) as number);
  });
}

/** What a shipped network learns from. */
export function shippedLesson({ vocabulary, other, passes, dev }: LanguageData): Lesson {
  const classes = new Int32Array(vocabulary.size);
  // The passes lean towards news, and writers write other things too.
  byFrequency(countsOf(symbolsOf([...passes.flat(), other], vocabulary), vocabulary)).forEach((symbol, rank) => {
    classes[symbol] = Math.min(rank, LONE_SYMBOLS) + TAIL_CLASS_ENDS.filter((end) => rank >= end).length;
  });
  return { vocabulary, classes, parts: partsOf(vocabulary), passes, dev };
}
