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

export interface FormatOptions extends TextOptions {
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
  tokens(text: string, options?: TextOptions): Promise<Token[]>;
  /** The words, numbers and words in other scripts. A word keeps its closing tsheg. */
  words(text: string, options?: TextOptions): Promise<string[]>;
  boundaries(text: string, options?: TextOptions): Promise<Boundary[]>;
  count(text: string, options?: TextOptions): Promise<Counts>;
  /** What `tsheg segment` writes. */
  format(text: string, options?: FormatOptions): Promise<string>;
  check(text: string, options?: TextOptions): Promise<Slip[]>;
}

/** Keep the result and use it for every text. Each model loads when a text first needs it. */
export function loadTsheg(options?: TshegOptions): Promise<Tsheg>;

/** A failure that the user can act on, such as a damaged model or a text past the size limit. */
export class TshegError extends Error {}
