import { TshegError } from '../../errors';
import type { Compounder, Language, Reading } from '../../languages/language';
import { withoutInvisibles } from '../../text/characters';
import { scriptAt } from '../../text/scripts';
import type { Segmenter } from '../segmenter';
import type { WordList } from '../wordList';

export const PART_MARK = '+';

const BETWEEN_PARTS = /\s?\+\s?|\s/u;
const LETTERS = /^[\p{L}\p{M}]+$/u;

/** The text is not something that can be split or joined. */
export class CompoundError extends TshegError {}

export function textOf({ parts }: Reading): string {
  return parts.join(PART_MARK);
}

export function hasCompounds(language: Language | undefined): language is Language {
  return language?.loadCompounder !== undefined;
}

/** One language's compounds: the writer's word list first, and then the model. */
export class Compounds {
  private constructor(
    readonly language: Language,
    private readonly compounder: Compounder,
    private readonly wordList?: WordList,
  ) {}

  static async of(language: Language, segmenter: Segmenter, wordList?: WordList): Promise<Compounds> {
    if (!language.loadCompounder) throw new TshegError(`Tsheg cannot split or join ${language.name} compounds.`);
    return new Compounds(language, await segmenter.load(language, language.loadCompounder), wordList);
  }

  split(words: string[], force = false): Promise<Reading[][]> {
    const { wordList } = this;
    return this.compounder.split(words, { force, corrections: wordList && ((word) => wordList.partsOf(word)) });
  }

  async join(lists: string[][]): Promise<Reading[][]> {
    return (await this.compounder.join(lists)).map((readings, index) => {
      const listed = this.wordList?.compoundOf(lists[index]);
      return listed === undefined ? readings : [{ parts: [listed], probability: 1 }];
    });
  }

  /** The parts in `घर+मा` or `घर मा`. It throws unless each is a word in the language's script. */
  partsIn(text: string): string[] {
    const { name, script } = this.language;
    const parts = text.trim().replace(/\s+/gu, ' ').split(BETWEEN_PARTS);
    parts.forEach((part, index) => {
      const letters = withoutInvisibles(part);
      if (letters === '')
        throw new CompoundError(`Part ${index + 1} is empty. Each ${PART_MARK} needs a part on both sides.`);
      if (LETTERS.test(letters) && [...letters].every((letter) => scriptAt(letter, 0) === script)) return;
      throw new CompoundError(`Part ${index + 1} is not in the letters of ${name}.`);
    });
    return parts;
  }
}
