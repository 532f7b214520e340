// The package's public types. The build ships this file as it stands, so it imports nothing.

export interface TshegOptions {
  /** A model's folder, to use in place of the shipped one. */
  model?: string;
  /** The text of a word list, which wins over the model. */
  wordList?: string;
  provider?: 'cpu' | 'cuda' | 'wasm';
  /** The folder of a GPU build of onnxruntime-node. */
  cudaRuntime?: string;
  /** Told once when a provider will not load and another takes its place. */
  onFallback?: (message: string) => void;
}

/** Offsets are in UTF-16 units, as `String.slice` takes them. */
export interface Token {
  start: number;
  end: number;
  kind: 'word' | 'number' | 'foreign' | 'punctuation' | 'space';
}

export interface Boundary {
  /** Where a syllable starts. */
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

export interface FormatOptions {
  format?: 'text' | 'tags' | 'json' | 'conllu' | 'hints' | 'corpus';
  /** For the `text` format. */
  separator?: string;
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

export interface Tsheg {
  /** The tokens, which joined give the text back. */
  tokens(text: string): Promise<Token[]>;
  /** The words, numbers and words in other scripts. A word keeps its closing tsheg. */
  words(text: string): Promise<string[]>;
  boundaries(text: string): Promise<Boundary[]>;
  count(text: string): Promise<Counts>;
  /** What `tsheg segment` writes. */
  format(text: string, options?: FormatOptions): Promise<string>;
  check(text: string): Promise<Slip[]>;
}

/** Loads the model. Keep the result and use it for every text. */
export function loadTsheg(options?: TshegOptions): Promise<Tsheg>;

/** A failure that the user can act on, such as a damaged model or a text past the size limit. */
export class TshegError extends Error {}
