import type { Syllables } from './syllables';

/** A script that Tsheg reads syllable by syllable. */
export interface Script {
  /** Its Unicode block. */
  readonly first: number;
  readonly last: number;
  /** What closes each syllable of a clean spelling, if anything does. */
  readonly closing: string;
  /** Whether spaces part its words, as in English, so that a run is one word. */
  readonly spaced?: boolean;
  /** Sticky. It matches a sign that is drawn before its letter and was typed there too, and then that letter. */
  readonly earlySign?: RegExp;
  /** Finds such a sign inside a syllable, where its letter passes for a final consonant without it. */
  readonly innerEarlySign?: RegExp;
  /** Reads the run that starts at a letter: marks and pushes each syllable, then a break. Returns the run's end. */
  scanRun(text: string, start: number, marks: Uint8Array, syllables: Syllables): number;
  /** The normal spelling of the syllable at `start`, without its closing. Its `keyOf` is the syllable's key. */
  spellingAt(text: string, start: number): string;
  /** The class of one of its characters, where Unicode's, or the character alone, would mislead. */
  classAt?(text: string, offset: number): number;
  /** Whether a run's last syllable ends a sentence by itself when a space follows. */
  endsSentence?(text: string, lastSyllable: number, runEnd: number): boolean;
  /** Whether a run is an abbreviation, whose full stop ends no sentence. */
  isAbbreviation?(text: string, start: number, end: number): boolean;
  /** Browsers wrap some scripts by a dictionary, even inside a syllable. Whether a hint can stop that here. */
  takesHintAt?(text: string, offset: number): boolean;
}

/** A syllable as it is written when another follows it. A Tibetan visarga closes its syllable by itself. */
export function closed(spelling: string, { closing }: Script): string {
  return spelling.endsWith('\u0f7f') ? spelling : spelling + closing;
}
