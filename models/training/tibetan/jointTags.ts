// A network that must also name each word's part of speech finds the words better.
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { isBoundary, placeInWord } from '../../../server/src/features/evaluation/words';
import { linesOf } from '../../../server/src/features/lines';
import { BREAK } from '../../../server/src/text/syllables';
import { NO_TARGET } from '../job';
import type { Lesson } from '../tagging/dataset';
import type { Passage } from '../tagging/folds';

/** Numbers each pair of a place in a word and a UPOS tag as it is met. */
export class JointTags {
  private readonly numbers = new Map<string, number>();
  /** Folds shuffle the sentences, so each is found again by its text. */
  private readonly uposBySentence = new Map<string, string[]>();

  constructor(corpora: LabelledCorpus[]) {
    for (const { scan, pieces } of corpora) {
      let next = 0;
      for (const { text, start } of linesOf(scan.text)) {
        const tags: string[] = [];
        for (; next < pieces.length && pieces[next].start < start + text.length; next++)
          tags.push(pieces[next].labels.upos);
        this.uposBySentence.set(text, tags);
      }
    }
  }

  /** A card's tags: the places alone, which is all that the product reads. */
  get places(): string[] {
    return Array.from(this.numbers.keys(), (tag) => tag.split(' ')[0]);
  }

  lessonOf(passage: Passage): Lesson {
    const { scan } = passage;
    const { starts, length } = scan.syllables;
    const targets = new Int32Array(length).fill(NO_TARGET);
    let row = 1;
    for (const { text, start } of linesOf(scan.text)) {
      const tags = this.uposBySentence.get(text) ?? [];
      for (let word = -1; row < length && starts[row] < start + text.length; row++) {
        if (starts[row] === BREAK) continue;
        if (isBoundary(scan, row)) word++;
        const tag = `${placeInWord(scan, row)} ${tags[word]}`;
        targets[row] = this.numbers.get(tag) ?? this.numbers.size;
        this.numbers.set(tag, targets[row]);
      }
    }
    return { ...passage, targets };
  }
}
