// What the language server adds to standard LSP. Positions are LSP's, in UTF-16 units.
import type { Position, Range } from 'vscode-languageserver';

/**
 * Read once, at the start. They choose code or a model, so a client must never fill them from a workspace. A relative
 * path starts at the home folder.
 */
export interface InitializationOptions {
  /** A model's folder, to use in place of the shipped one. */
  model?: string;
  provider?: 'cpu' | 'cuda';
  /** The folder of a GPU build of onnxruntime-node. */
  cudaRuntime?: string;
  /** The path of the word list to use where there is no workspace, in place of `~/.tsheg/words.txt`. */
  personalWordList?: string;
  /** The client shows `tsheg/status`, and answers `tsheg/readFile` and `tsheg/writeFile`. */
  customMessages?: boolean;
}

/** The `tsheg` section of the client's configuration. */
export interface Settings {
  /** What goes between words in segmented text. */
  separator: string;
  /** Whether typing slips are reported. */
  checkTyping: boolean;
  /** Whether completions are offered. */
  suggestWords: boolean;
  /** These two turn on the semantic tokens of parts of speech, and of affixes. */
  colourPartsOfSpeech: boolean;
  dimAffixes: boolean;
  /** Whether occurrences and frequencies take words that differ only in their affixes for the same. */
  matchByStem: boolean;
}

/** The server's `capabilities.experimental`. */
export interface Experimental {
  languages: LanguageInfo[];
}

export interface LanguageInfo {
  code: string;
  name: string;
  /** The first and last code point of its script's block. */
  script: [number, number];
  /** The formats of `segment` that suit it. */
  formats: Format[];
  /** Whether `splitCompound` and `joinCompound` apply to it. */
  hasCompounds: boolean;
}

/** Client to server: the writer's choice for one document's text of that language's script, until it is closed. */
export const LANGUAGE = 'tsheg/language';
export interface LanguageChoice {
  uri: string;
  /** A language's code. Without one, each line is detected again. */
  language?: string;
}

/** The legend of the semantic tokens. */
export const SEMANTIC_TOKEN_TYPES = [
  'noun',
  'properNoun',
  'pronoun',
  'determiner',
  'numeral',
  'adjective',
  'adverb',
  'verb',
  'particle',
  'affix',
] as const;
export type SemanticTokenType = (typeof SEMANTIC_TOKEN_TYPES)[number];

export interface DocumentVersion {
  uri: string;
  version: number;
}

/** Client to server, when the scroll position or the selections change. The server then pushes words and counts. */
export const VIEWPORT = 'tsheg/viewport';
export interface Viewport {
  uri: string;
  /** The visible ranges of all the document's editors. With none, the pushes stop. */
  visible: Range[];
  /** The active editor's selections, the empty ones too. */
  selections: Range[];
}

/** Server to client, after each viewport, edit and correction. It replaces all earlier words of the document. */
export const WORDS = 'tsheg/words';
export interface Words extends DocumentVersion {
  /** In order and disjoint. They cover the screen, a margin around it, and some lines around each end of a selection. */
  lines: LineWords[];
}

/** A line, or one stretch of a very long line. */
export interface LineWords {
  line: number;
  /** The code of its language, or of the first of several. A line with none, such as English or Hindi, has no tokens. */
  language?: string;
  /** The characters covered. Only spaces are left out of `tokens`. */
  start: number;
  end: number;
  /** Three numbers for each token: its first character, its length, and its flags. */
  tokens: number[];
  /** The characters before which the model is unsure whether a word starts. */
  unsure: number[];
  /** For each token with `TOKEN_FUSED`, in order: what must stand in its place if it alone is deleted. */
  remains?: string[];
}

/** Token flags. A token with neither of the first two is a number or a word in another script. */
export const TOKEN_WORD = 1;
export const TOKEN_PUNCTUATION = 2;
/** On every second word of a phrase, so that typing recolours no other phrase. */
export const TOKEN_ODD = 4;
/** On a word that starts inside a syllable. It cannot stand without the word before it. */
export const TOKEN_FUSED = 8;

/** Server to client, once the document is counted, and again after each viewport, edit and correction. */
export const COUNTS = 'tsheg/counts';
export interface DocumentCounts extends DocumentVersion {
  document: Counts;
  /** The total of the viewport's selections, unless all are empty. */
  selection?: Counts;
  /** The codes of the document's languages. With none, as for Hindi, a client shows nothing. */
  languages: string[];
}

export interface Counts {
  words: number;
  syllables: number;
  sentences: number;
  characters: number;
}

/** Server to client, whenever it changes. A message is one line for the writer, and holds none of their text. */
export const STATUS = 'tsheg/status';
export interface Status {
  /** After a warning, such as an unreadable word list, words are still found. After an error they are not. */
  state: 'ready' | 'warning' | 'error';
  message?: string;
  /** The one document that this is about, such as one past the size limit. It lasts until that document's next status. */
  uri?: string;
}

/** Requests to the client, for a word list in a virtual workspace. Reading gives the text, or null for a missing file. */
export const READ_FILE = 'tsheg/readFile';
export const WRITE_FILE = 'tsheg/writeFile';
export interface FileParams {
  uri: string;
  /** What to write. The client creates missing folders. */
  text?: string;
}

/** The one argument of every command. */
export interface CommandArgument {
  /** The document last opened, changed or asked about, when left out. */
  uri?: string;
  /** The command fails with `ContentModified` unless the document is at this version. */
  version?: number;
  /** The selections. Where all are empty, a command that takes text takes the whole document. */
  ranges?: Range[];
  /** For `segment`. When left out, `parts`: separators, and compounds as their parts. */
  format?: Format;
  /** For the `corpus` format: the code of its one language. That of the first word, when left out. */
  only?: string;
  /** For `occurrences`. */
  word?: string;
  /** For `compoundReadings`. */
  kind?: 'split' | 'join';
  /** The text of one of `compoundReadings`. The likeliest, when left out. */
  reading?: string;
}

export type Format =
  'separators' | 'tags' | 'json' | 'conllu' | 'hints' | 'corpus' | 'underscores' | 'affixes' | 'stems' | 'parts';

/** What each `workspace/executeCommand` returns. A failure is a `RequestFailed` error, worded for the writer. */
export interface CommandResults {
  /** The selections in a format, with a line break between two. The corpus format is what training reads. */
  segment: string;
  /** These three send one versioned `workspace/applyEdit`, and return whether there was anything to change. */
  segmentInPlace: boolean;
  removeHints: boolean;
  fixAll: boolean;
  /** Joins the words that a selection touches, or the two that meet nearest to a cursor. */
  joinWords: Correction;
  /** Splits at the syllable boundary nearest to each cursor, inside its word. */
  splitWord: Correction;
  /** Undoes this server's latest correction that still stands. */
  takeBackCorrection: Correction;
  /** The URI of the document's word list, which is created if it is missing. */
  wordList: string;
  /** The next unsure boundary after the first range, going round the end of the document. */
  nextUnsure: Position | null;
  statistics: Statistics;
  occurrences: Range[];
  /** Best first: the parts of the word at the first range, joined by `+`, or the words that the parts there make. */
  compoundReadings: { text: string; probability: number }[];
  /** These two put `reading` there, with one versioned edit. */
  splitCompound: boolean;
  joinCompound: boolean;
  /** Stores `reading` in the word list, as the parts of the word at the first range. */
  correctCompound: Correction;
}

export type CommandName = keyof CommandResults;

/** Apart from the extension's own commands, because the client library registers these with VS Code too. */
export function commandId(name: CommandName): string {
  return `tsheg.server.${name}`;
}

export interface Correction {
  /** The word list's lines that were added, or taken back. */
  entries: string[];
  /** The word list's URI. */
  wordList: string;
}

export interface Statistics {
  counts: Counts;
  distinctWords: number;
  /** At each index, how many sentences have that many words. */
  sentenceLengths: number[];
  /** The most frequent words, in falling order. */
  frequencies: { word: string; count: number }[];
}
