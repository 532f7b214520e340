// The shipped model that finds words: large networks learn from the tags, and teach a small one the modern text.
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { tibetan } from '../../../server/src/languages/tibetan';
import { UNCUT_FILE } from '../../../server/src/languages/tibetan/wordFinder';
import type { Design } from '../job';
import { adam } from '../stages';
import type { Lesson } from '../tagging/dataset';
import { judged, trainOnGaps, type Teacher } from '../tagging/teachers';
import type { Recipe } from '../tagging/trainTagger';
import { variantsOf } from '../tagging/variants';
import type { Trained } from '../trainNetwork';
import { JointTags } from './jointTags';
import { compoundTest } from './modernCompounds';
import { ownLetterTest } from './ownLetters';
import type { WordData } from './wordData';

/** How many times the classical text is shown for each showing of the modern text, which is twelve times as long. */
const CLASSICAL_REPEATS = 4;
const VARIANTS = 10;

const CNN: Design = { kind: 'cnn', widths: [192, 192, 192, 192] };
const TEACHERS: Teacher[] = [
  { design: { ...CNN, dropout: 0.2 }, pretraining: 3, epochs: 8, rate: 0.0025, noise: 1 },
  { design: { ...CNN, dropout: 0.3 }, pretraining: 3, epochs: 10, rate: 0.0025, noise: 2 },
];

const STUDENT: Design = { kind: 'cascade', widths: [128, 48], sureAbove: 3.5 };
const STUDENT_COLUMNS: Recipe['columns'] = {
  syllable: { dim: 32, window: [3, 2], gate: [2, 1], dropout: 0.02 },
  habits: { dim: 8, window: [1, 0] },
  pair: { dim: 8, window: [1, 1], gate: [0, 0], dropout: 0.05 },
  bond: { dim: 8, window: [1, 1], gate: [1, 1] },
  corpusWords: { dim: 8, window: [1, 1], gate: [0, 0] },
  corpusGrades: { dim: 8, window: [1, 1], gate: [0, 0] },
};

/** Overrules the teachers where the modern text's own statistics show a gap to be inside a word. */
function withModernWords(lessons: Lesson[], data: WordData): Lesson[] {
  const tests = [ownLetterTest(data), compoundTest(data)];
  return lessons.map((lesson) => ({
    ...lesson,
    targets: lesson.targets.map((target, row) => (target > 0 && tests.some((it) => it(lesson.scan, row)) ? 0 : target)),
  }));
}

export async function trainWordFinder(data: WordData, training: LabelledCorpus, dev: LabelledCorpus): Promise<Trained> {
  const joint = new JointTags([training, dev]);
  const lessons = data.labelled.map((passage) => joint.lessonOf(passage));
  const devLessons = data.dev.map((passage) => joint.lessonOf(passage));
  const course = { language: tibetan.code, data, tags: joint.places, lessons, dev: devLessons };
  const [modern, classical, variants] = await judged(course, TEACHERS, [
    data.raw,
    data.labelled,
    variantsOf(data.labelled, VARIANTS),
  ]);
  const repeated = Array.from({ length: CLASSICAL_REPEATS }, () => classical).flat();
  return trainOnGaps(course, {
    name: 'student',
    columns: STUDENT_COLUMNS,
    design: STUDENT,
    stages: [adam([...withModernWords(modern, data), ...repeated, ...variants], 'soft', 6, 0.012, 4096, 0.05)],
    files: { [UNCUT_FILE]: data.uncut.join('\n') },
  });
}
