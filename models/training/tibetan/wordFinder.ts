// The shipped model that finds words: large networks learn from the tags, and teach a small one the modern text.
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { tibetan } from '../../../server/src/languages/tibetan';
import { UNCUT_FILE } from '../../../server/src/languages/tibetan/wordFinder';
import type { ColumnDesign, Design } from '../job';
import { adam } from '../stages';
import { GAP_TAGS, withTags, type Lesson } from '../tagging/dataset';
import { judged, TEACHER_COLUMNS, trainInCourse, type Columns, type Course } from '../tagging/teachers';
import type { Trained } from '../trainNetwork';
import { JointTags } from './jointTags';
import { compoundTest } from './modernCompounds';
import { ownLetterTest } from './ownLetters';
import { variantsOf } from './variants';
import type { WordData } from './wordData';

/** How many times the classical text is shown for each showing of the modern text, which is twelve times as long. */
const CLASSICAL_REPEATS = 4;
const VARIANTS = 10;

const CNN: Design = { kind: 'cnn', widths: [192, 192, 192, 192] };
const CNN_COLUMNS: Columns = { ...TEACHER_COLUMNS, dictionaryGrades: { dim: 16, dropout: 0.1 } };
/** `noise` is how many times as often as usual a value is shown as unknown. */
const TEACHERS = [
  { dropout: 0.2, epochs: 8, noise: 1 },
  { dropout: 0.3, epochs: 10, noise: 2 },
];

const STUDENT: Design = { kind: 'cascade', widths: [128, 48], sureAbove: 2.5 };
const STUDENT_COLUMNS: Columns = {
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

function noisyColumns(noise: number): Columns {
  const noisy = ({ dim, dropout = 0 }: ColumnDesign): ColumnDesign => ({ dim, dropout: noise * dropout });
  return Object.fromEntries(Object.entries(CNN_COLUMNS).map(([name, column]) => [name, noisy(column)]));
}

async function trainTeachers(course: Course, joint: JointTags): Promise<Trained[]> {
  const { data } = course;
  const pretrained = await trainInCourse(course, {
    name: 'pre-cnn',
    columns: CNN_COLUMNS,
    tags: GAP_TAGS,
    design: { ...CNN, dropout: 0 },
    stages: [adam(withTags(data.raw, GAP_TAGS), 'masked', 3, 0.004, 4096, 0.05)],
  });
  const [lessons, dev] = [data.labelled, data.dev].map((passages) =>
    passages.map((passage) => joint.lessonOf(passage)),
  );
  const teachers = [];
  for (const { dropout, epochs, noise } of TEACHERS) {
    const stages = [adam(lessons, 'tags', epochs, 0.0025, 1024, 0.05 * noise)];
    const recipe = { columns: noisyColumns(noise), tags: joint.places, design: { ...CNN, dropout }, stages };
    teachers.push(await trainInCourse(course, { name: 'teacher', ...recipe, pretrained, dev }));
  }
  return teachers;
}

export async function trainWordFinder(data: WordData, training: LabelledCorpus, dev: LabelledCorpus): Promise<Trained> {
  const course = { language: tibetan.code, data };
  const teachers = await trainTeachers(course, new JointTags([training, dev]));
  const sets = [data.raw, data.labelled, variantsOf(data.labelled, VARIANTS)];
  const [modern, classical, variants] = await judged(course, teachers, 2, sets);
  const repeated = Array.from({ length: CLASSICAL_REPEATS }, () => classical).flat();
  return trainInCourse(course, {
    name: 'student',
    columns: STUDENT_COLUMNS,
    tags: GAP_TAGS,
    design: STUDENT,
    stages: [adam([...withModernWords(modern, data), ...repeated, ...variants], 'soft', 6, 0.012, 4096, 0.05)],
    files: { [UNCUT_FILE]: data.uncut.join('\n') },
  });
}
