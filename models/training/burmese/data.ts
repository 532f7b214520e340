import { join } from 'node:path';
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { joinPieces, readMyPosSentences, type RolePiece } from '../../../server/src/features/evaluation/myPos';
import { INFLECTION } from '../../../server/src/languages/burmese/model';
import { ROLE_TAGS, tagName, type Role } from '../../../server/src/languages/burmese/roles';
import { SYLLABLE_START, WORD, type Segmentation } from '../../../server/src/text/marks';
import type { Scan } from '../../../server/src/text/scanner';
import { BREAK, keyOf } from '../../../server/src/text/syllables';
import { readText } from '../files';
import { NO_TARGET } from '../job';
import type { Lesson } from '../tagging/dataset';
import { fold, joinLabelled, lettersOf, sentencesOf, type Passage, type StoredKnowledge } from '../tagging/folds';
import { withGrades } from '../tagging/grades';

const LEAST_SYLLABLE_COUNT = 2;
/** One training sentence in this many is spaced as writers space theirs. */
const SPACED_SHARE = 4;

export type Sentence = RolePiece[];
type WordCount = [word: string, count: number];

/** A sentence whose marked words are its pieces, with the tag of each syllable. */
interface TaggedSentence extends Segmentation {
  tags: number[];
}

export interface BurmeseData {
  knowledge: StoredKnowledge;
  /** The lessons of these training sentences, or of all of them. */
  lessonsOf(sentences?: Sentence[]): Lesson[];
  dev: Lesson[];
}

export function readSentences(path: string): Sentence[] {
  return readMyPosSentences(readText(path), path);
}

export const readSplit = (directory: string, name: string): Sentence[] =>
  readSentences(join(directory, 'pos', `${name}.txt`));

const textOf = (sentence: Sentence): string => sentence.map(({ form }) => form).join('');

/** Writers put a space after a comma, and after the markers and particles that end a phrase. */
export function withPhraseSpaces(sentence: Sentence): Sentence {
  return sentence.map((piece, index) => {
    const endsPhrase = index > 0 && ['ppm', 'conj', 'part', 'punc'].includes(sentence[index - 1].tag);
    const opensPhrase = piece.role === 'prefix' || !['ppm', 'conj', 'part', 'punc'].includes(piece.tag);
    return { ...piece, spaceBefore: endsPhrase && opensPhrase && sentence[index - 1].role !== 'prefix' };
  });
}

export function piecesAsWords({ scan, pieces }: LabelledCorpus): Scan {
  const marks = scan.marks.slice();
  for (const { start } of pieces) marks[start] |= WORD;
  return { ...scan, marks };
}

function tagSentences(sentences: Sentence[]): TaggedSentence[] {
  const corpus = joinPieces(sentences);
  const scan = piecesAsWords(corpus);
  const tags = new Int8Array(scan.text.length).fill(NO_TARGET);
  for (const { start, end, labels } of corpus.pieces) {
    tags.fill(ROLE_TAGS.indexOf(tagName(false, labels.role as Role)), start, end);
    tags[start] = ROLE_TAGS.indexOf(tagName(true, labels.role as Role));
  }
  let offset = 0;
  return sentencesOf(scan).map(({ text, marks }) => {
    const own = tags.subarray(offset, (offset += text.length));
    return { text, marks, tags: [...own.filter((_, index) => marks[index] & SYLLABLE_START)] };
  });
}

/** The passage's sentences that are in `byText` get their tags as targets. Leaves out the others. */
function lessonOf(passage: Passage, byText: Map<string, TaggedSentence>): Lesson {
  const sentences = sentencesOf(passage.scan).flatMap(({ text }) => byText.get(text) ?? []);
  const scan = joinLabelled(sentences);
  const tags = sentences.flatMap((sentence) => sentence.tags).values();
  const { starts, length } = scan.syllables;
  const targets = starts.slice(0, length).map((start) => (start === BREAK ? NO_TARGET : (tags.next().value as number)));
  return { scan, knowledge: passage.knowledge, targets };
}

/** The sentences with a target for every syllable, by their text, each once. */
function prepare(sentences: Sentence[]): Map<string, TaggedSentence> {
  const isSpaced = (sentence: Sentence): boolean => keyOf(textOf(sentence)) % SPACED_SHARE === 0;
  const tagged = tagSentences(
    sentences.map((sentence) => (isSpaced(sentence) ? withPhraseSpaces(sentence) : sentence)),
  );
  return new Map(tagged.filter(({ tags }) => !tags.includes(NO_TARGET)).map((sentence) => [sentence.text, sentence]));
}

export function readWordCounts(directory: string): WordCount[] {
  const rows = readText(join(directory, 'words.tsv')).matchAll(/^([\u1000-\u103f\u104c-\u104f]+)\t(\d+)/gmu);
  return Array.from(rows, ([, word, count]) => [word, Number(count)]);
}

export function loadData(directory: string, training: Sentence[], wordCounts: WordCount[]): BurmeseData {
  const dev = readSplit(directory, 'dev');
  // The corpus repeats some of its sentences.
  const heldOut = new Set([...dev, ...readSplit(directory, 'test')].map((sentence) => lettersOf(textOf(sentence))));
  const labelled = prepare(training.filter((sentence) => !heldOut.has(lettersOf(textOf(sentence)))));
  const devSentences = prepare(dev);
  const material = {
    labelled: [...labelled.values()],
    dev: joinLabelled([...devSentences.values()]),
    rawLines: [],
    headwords: wordCounts.map(([word]) => word),
    inflection: INFLECTION,
    leastSyllableCount: LEAST_SYLLABLE_COUNT,
  };
  const folded = withGrades(fold(material), wordCounts);
  return {
    knowledge: folded.knowledge,
    lessonsOf(sentences) {
      const chosen = sentences ? prepare(sentences) : labelled;
      return folded.labelled.map((passage) => lessonOf(passage, chosen));
    },
    dev: folded.dev.map((passage) => lessonOf(passage, devSentences)),
  };
}
