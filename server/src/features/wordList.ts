import type { Language } from '../languages/language';
import type { Scan } from '../text/scanner';
import type { BoundaryEntries } from './corrections/boundaryEntries';
import { ListReader, type WordListProblem } from './corrections/listReader';
import type { PartEntries } from './corrections/partEntries';

export type { WordListProblem };

const COMMENT = /#[^\r\n]*/g;
const WORD = /(?<![^\s+])[\p{L}\p{M}\u0f0b]+/uy;

/** The writer's corrections, which win over the model. */
export class WordList {
  constructor(
    readonly boundaries: BoundaryEntries,
    private readonly parts: PartEntries,
    private readonly source: string,
  ) {}

  /** How many syllables on either side of a boundary can change it. */
  get reach(): number {
    return this.boundaries.reach;
  }

  /** Corrects the marks of one language's rows. */
  apply(scan: Scan, language?: Language): void {
    this.boundaries.apply(scan, language?.fusion);
  }

  partsOf(word: string): string[] | undefined {
    return this.parts.partsOf(word);
  }

  compoundOf(parts: string[]): string | undefined {
    return this.parts.compoundOf(parts);
  }

  /** The words as the list spells them, the latest first. */
  wordsStartingWith(prefix: string, most: number): string[] {
    const { source } = this;
    const words = new Set<string>();
    for (let at = source.length; prefix !== '' && at > 0 && words.size < most;) {
      at = source.lastIndexOf(prefix, at - 1);
      WORD.lastIndex = at;
      const word = at >= 0 && WORD.exec(source)?.[0];
      if (word) words.add(word);
    }
    return [...words];
  }
}

/** Reads any text. A bad line is reported and skipped, and the others still apply. */
export function parseWordList(text: string): { wordList: WordList; problems: WordListProblem[] } {
  const source = text.replace(COMMENT, (comment) => ' '.repeat(comment.length));
  const { boundaries, parts, problems } = new ListReader(source);
  return { wordList: new WordList(boundaries, parts, source), problems };
}
