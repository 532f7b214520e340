import type { Language, Piece } from '../../languages/language';
import type { Segmented, Segmenter } from '../segmenter';
import type { WordList } from '../wordList';

/** What a format may draw on. Through the segmenter it can ask for pieces, or load any other model. */
export interface FormatContext {
  separator: string;
  segmenter: Segmenter;
  wordList?: WordList;
  /** The language of a training corpus. */
  only?: Language;
  /** Told of each sentence that such a corpus leaves out for its language. */
  onLeftOut?: (language: Language, kept: Language) => void;
  /** Told of each that it leaves out for want of evidence that it is in this language. */
  onUndetected?: (language: Language) => void;
}

/** Takes the passages of one text in turn. It returns text, or that text in UTF-8. */
export type Formatter = (passage: Segmented) => string | Buffer | Promise<string | Buffer>;

export type Format = (context: FormatContext) => Formatter;

/** A format that needs the tagged pieces of the words. */
export function withPieces(write: (passage: Segmented, pieces: Piece[]) => string): Format {
  return ({ segmenter }) =>
    async (passage) =>
      write(passage, await segmenter.tag(passage));
}
