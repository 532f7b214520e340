import { TshegError } from '../../errors';
import type { Compounder, Language, Reading } from '../../languages/language';
import { withoutInvisibles } from '../../text/characters';
import type { Segmenter } from '../segmenter';
import type { WordList } from '../wordList';
import { isName, isWordOf, nameLength } from './names';

export const PART_MARK = '+';

const BETWEEN_PARTS = /\s?\+\s?|\s/u;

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

  /** A name is a part of its own, so the model reads only its ending, which is one part where two are asked for. */
  async split(words: string[], force = false): Promise<Reading[][]> {
    const { wordList, language } = this;
    const names = words.map((word) => word.slice(0, nameLength(word, language.script)));
    const own = words.map((word, index) => word.slice(names[index].length));
    const answers = await this.compounder.split(own, {
      force,
      corrections: wordList && ((it) => wordList.partsOf(it)),
    });
    return answers.map((readings, index) => {
      if (names[index] === '') return readings;
      const endings = force ? [{ parts: [own[index]], probability: 1 }] : readings;
      return endings.map(({ parts, probability }) => ({ parts: [names[index], ...parts], probability }));
    });
  }

  async join(lists: string[][]): Promise<Reading[][]> {
    const names = lists.map((parts) => (parts.length > 1 && isName(parts[0]) ? parts[0] : ''));
    const answers = await this.compounder.join(lists.map((parts, index) => (names[index] ? parts.slice(1) : parts)));
    return answers.map((readings, index) => {
      const listed = this.wordList?.compoundOf(lists[index]);
      if (listed !== undefined) return [{ parts: [listed], probability: 1 }];
      return names[index] ? readings.map((it) => ({ ...it, parts: [names[index] + it.parts[0]] })) : readings;
    });
  }

  /** The parts in `घर+मा` or `घर मा`. It throws unless each is a word in the language's script, or a name before those. */
  partsIn(text: string): string[] {
    const { name, script } = this.language;
    const parts = text.trim().replace(/\s+/gu, ' ').split(BETWEEN_PARTS);
    parts.forEach((part, index) => {
      if (isWordOf(script, part) || (index === 0 && (parts.length > 1 ? isName(part) : nameLength(part, script) > 0)))
        return;
      if (parts.length === 1) throw new CompoundError(`This is not a word in the letters of ${name}.`);
      if (withoutInvisibles(part) === '')
        throw new CompoundError(`Part ${index + 1} is empty. Each ${PART_MARK} needs a part on both sides.`);
      throw new CompoundError(`Part ${index + 1} is not in the letters of ${name}.`);
    });
    return parts;
  }
}
