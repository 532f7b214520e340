import { join } from 'node:path';
import type { Runtime } from '../inference/runtime';
import { LANGUAGES } from '../languages';
import type { WordFinder } from '../languages/language';
import type { Segmentation } from '../text/marks';
import { scan } from '../text/scanner';
import type { WordList } from './wordList';

export interface SegmenterOptions {
  /** Holds each language's shipped model. */
  modelsDirectory: string;
  /** A model's folder, to use in place of the shipped one. */
  model?: string;
  runtime: Runtime;
}

export interface SegmentOptions {
  wordList?: WordList;
  probabilities?: boolean;
}

/** Text in, words out: the one path that every interface takes. The model loads at the first syllable. */
export class Segmenter {
  private finder?: Promise<WordFinder>;

  constructor(private readonly options: SegmenterOptions) {}

  wordFinder(): Promise<WordFinder> {
    const [language] = LANGUAGES;
    const { model, modelsDirectory, runtime } = this.options;
    return (this.finder ??= language.load(model ?? join(modelsDirectory, language.name.toLowerCase()), runtime));
  }

  /**
   * The marks at an offset follow from its line alone, and within the line from this many syllables, numbers or
   * foreign words on either side.
   */
  async reach(wordList?: WordList): Promise<number> {
    return Math.max((await this.wordFinder()).reach, wordList?.reach ?? 0) + 1;
  }

  async segment(text: string, { wordList, probabilities }: SegmentOptions = {}): Promise<Segmentation> {
    const scanned = scan(text);
    if (probabilities) scanned.probabilities = new Float32Array(text.length);
    if (scanned.syllables.length > 1) {
      await (await this.wordFinder()).markWords(scanned);
      wordList?.apply(scanned);
    }
    return { text, marks: scanned.marks, probabilities: scanned.probabilities };
  }
}
