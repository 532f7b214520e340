// The package's public types. The build ships this file as it stands, so it imports nothing.

export interface TextOptions {
  /** The language of the text in that language's script. Otherwise each line's is detected. */
  language?: 'dz' | 'bo' | 'my' | 'ne';
}

export interface TshegOptions extends TextOptions {
  /** A model's folder, to use in place of the shipped one. */
  model?: string;
  /** The text of a word list, which wins over the model. */
  wordList?: string;
  provider?: 'cpu' | 'cuda' | 'wasm';
  /** The folder of a GPU build of onnxruntime-node. */
  cudaRuntime?: string;
  /** Told once when a provider will not load and another takes its place, or when the build lacks a model. */
  onFallback?: (message: string) => void;
}

/** Offsets are in UTF-16 units, as `String.slice` takes them. */
export interface Token {
  start: number;
  end: number;
  kind: 'word' | 'number' | 'foreign' | 'punctuation' | 'space';
}

/** A token, or one piece of a Burmese word. Only a language that has a tagger gives labels. */
export interface TaggedToken extends Token {
  upos?: string;
  xpos?: string;
  role?: 'root' | 'single' | 'prefix' | 'suffix';
}

export interface Boundary {
  /** Where a syllable starts, or a particle that may be fused into one. */
  offset: number;
  /** The model's probability that a word starts there. */
  probability: number;
}

export interface Counts {
  words: number;
  syllables: number;
  sentences: number;
  characters: number;
}

export interface FormatOptions extends TextOptions {
  format?: 'text' | 'tags' | 'json' | 'conllu' | 'hints' | 'corpus' | 'underscores' | 'affixes' | 'stems' | 'parts';
  /** For the `text` format. */
  separator?: string;
  /** The one language whose sentences the `corpus` format has: by default `language`, or else that of the first word. */
  only?: TextOptions['language'];
}

export interface Slip {
  start: number;
  end: number;
  kind: 'doubled-sign' | 'sign-order' | 'stray-sign' | 'doubled-tsheg' | 'impossible-syllable';
  message: string;
  /** Each fix's text replaces the slip. */
  fixes: { title: string; text: string }[];
  /** Whether the first fix is safe to make unseen. */
  certain: boolean;
}

export interface PredictOptions extends TextOptions {
  /** How many candidates to give for a line: ten unless given. */
  most?: number;
  /** A text that each line follows, and whose words help. */
  document?: string;
}

export interface Completion {
  /** What to add to the line. */
  text: string;
  /** The same, from the start of the syllable being typed. */
  word: string;
  probability: number;
}

export interface Score {
  /** The natural logarithm. */
  logProbability: number;
  tokens: number;
}

export interface Hypothesis {
  text: string;
  /** A recogniser's own: more is better. */
  score: number;
}

/** The total is `score + weight * logProbability + bonus * tokens`. */
export interface RescoreOptions extends TextOptions {
  weight?: number;
  bonus?: number;
}

export interface Reading {
  /** The parts of a split word, or the one word that a join makes. */
  parts: string[];
  probability: number;
}

export interface Tsheg {
  /** The tokens, which joined give the text back. */
  tokens(text: string, options?: TextOptions): Promise<Token[]>;
  /** The words, numbers and words in other scripts. A word keeps its closing tsheg. */
  words(text: string, options?: TextOptions): Promise<string[]>;
  boundaries(text: string, options?: TextOptions): Promise<Boundary[]>;
  count(text: string, options?: TextOptions): Promise<Counts>;
  /** Each word in its normal spelling, the commonest first. */
  frequencies(text: string, options?: TextOptions & { stems?: boolean }): Promise<{ word: string; count: number }[]>;
  /** What `tsheg segment` writes. */
  format(text: string, options?: FormatOptions): Promise<string>;
  /** With `suggest`, a language model finds and ranks the fixes of an impossible syllable. */
  check(text: string, options?: TextOptions & { suggest?: boolean }): Promise<Slip[]>;
  tag(text: string, options?: TextOptions): Promise<TaggedToken[]>;
  /** For each line, what may come next, best first. */
  predict(text: string, options?: PredictOptions): Promise<Completion[][]>;
  /** For each line. One that the language model cannot read has no score. */
  score(text: string, options?: TextOptions): Promise<((Score & { perplexity: number }) | undefined)[]>;
  /** For each Nepali word, its readings, best first. A simple word stays whole unless `force` asks for two parts. */
  split(words: string[], options?: { force?: boolean }): Promise<Reading[][]>;
  /** For each list of Nepali parts, the words that they may make, best first. */
  join(parts: string[][]): Promise<Reading[][]>;
  /** One list of alternatives, best first. */
  rescore(hypotheses: Hypothesis[], options?: RescoreOptions): Promise<(Hypothesis & Score & { total: number })[]>;
}

/** Keep the result and use it for every text. Each model loads when a text first needs it. */
export function loadTsheg(options?: TshegOptions): Promise<Tsheg>;

/** A failure that the user can act on, such as a damaged model or a text past the size limit. */
export class TshegError extends Error {}
