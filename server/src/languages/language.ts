import type { Models } from '../inference/modelStore';
import type { TokenKind } from '../text/marks';
import type { Scan } from '../text/scanner';
import type { Script } from '../text/script';
import type { Predictor } from './prediction/predictor';

/** A language's loaded model. The scans that it is given hold the rows of that language alone. */
export interface WordFinder {
  /** How many syllables on either side of a boundary can change it. */
  readonly reach: number;
  /** Marks the words inside each run, and fills in the scan's probabilities if it has room for them. */
  markWords(scan: Scan): Promise<void>;
  /** Whether the model's vocabulary has this syllable, given in its normal spelling. */
  knowsSyllable(spelling: string): boolean;
}

/** A word, or a part of one, with its labels: `upos` and `xpos`, or `role`. */
export interface Piece {
  start: number;
  end: number;
  labels: Record<string, string>;
}

export interface PieceTagger {
  /** How many syllables on either side of a piece can change its labels. */
  readonly reach: number;
  /** The pieces of the marked words, in order. They tile each word. */
  tag(scan: Scan): Promise<Piece[]>;
  /** The labels of the tokens that are not its words, such as numbers and punctuation. */
  readonly labelsByKind?: Partial<Record<TokenKind, Piece['labels']>>;
  /** A piece's labels in plain words, for a hover. */
  describe(labels: Piece['labels']): string;
}

export interface Reading {
  /** The parts of a split word, or the one word that a join makes. */
  parts: string[];
  probability: number;
}

export interface SplitOptions {
  force?: boolean;
  /** The writer's own parts for a word, which win at any depth. */
  corrections?: (word: string) => string[] | undefined;
}

/** For a language that changes letters where it joins words. Each answer has its readings, best first. */
export interface Compounder {
  /** A simple word's best reading is itself, unless `force` asks for two parts. */
  split(words: string[], options?: SplitOptions): Promise<Reading[][]>;
  join(parts: string[][]): Promise<Reading[][]>;
}

/** Whether a line is in a language. A refused line is, but cannot be read, and the writer must be told. */
export type Judgement = boolean | 'refused';

/**
 * Judges one line by these rows, which are whole runs of the language's script but for the last, and may include
 * break rows. It answers only on clear evidence, though less may do as a `lastResort`, where no line is decided.
 */
export type Detector = (scan: Scan, from: number, to: number, lastResort?: boolean) => Judgement | undefined;

export interface Detection {
  readonly load: (models: Models) => Promise<Detector>;
  /** Whether text with no clear evidence is taken for this language. */
  readonly presumed: boolean;
  /** Why a refused line has no words. */
  readonly refusal?: string;
}

/** For a language that writes a particle inside the syllable before it. Both take normal spellings. */
export interface Fusion {
  isParticle(ending: string): boolean;
  /** The rest of the syllable, as it is spelled once its particle is gone. */
  unfused(host: string): string;
}

export interface Language {
  /** What `--language` takes. */
  readonly code: string;
  /** In English. In lower case, it names the shipped model's folder. */
  readonly name: string;
  readonly script: Script;
  /** Without this, the language has all the text of its script that no other claims. */
  readonly detection?: Detection;
  readonly fusion?: Fusion;
  /** Whether the rules of spelling allow a syllable, given in its normal spelling. */
  readonly isWellFormed: (spelling: string) => boolean;
  readonly load: (models: Models) => Promise<WordFinder>;
  /** The names of the labels that its tagger gives. */
  readonly labels?: readonly string[];
  readonly loadTagger?: (models: Models) => Promise<PieceTagger>;
  readonly loadPredictor?: (models: Models) => Promise<Predictor>;
  readonly loadCompounder?: (models: Models) => Promise<Compounder>;
}
