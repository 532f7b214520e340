// The shipped model that finds words: a large network learns from the tags, and teaches a small one the modern text.
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { UNCUT_FILE } from '../../../server/src/languages/tibetan/wordFinder';
import type { Design } from '../job';
import { withTags } from '../tagging/dataset';
import { opinionsOf, withOpinions } from '../tagging/distil';
import { trainTagger, type Recipe } from '../tagging/trainTagger';
import type { Trained } from '../trainNetwork';
import { JointTags } from './jointTags';
import { adam } from '../stages';
import type { WordData } from './wordData';

const PLACES = ['single', 'beg', 'mid', 'end'];
/** How many times the classical text is shown for each showing of the modern text, which is twelve times as long. */
const CLASSICAL_REPEATS = 4;
const GAPS = ['beg', 'mid'];

const TEACHER: Design = { kind: 'cnn', widths: [128, 128, 128, 128] };
const TEACHER_COLUMNS: Recipe['columns'] = {
  syllable: { dim: 96, dropout: 0.08 },
  stem: { dim: 16, dropout: 0.08 },
  suffix2: { dim: 16 },
  habits: { dim: 16, dropout: 0.1 },
  pair: { dim: 12, dropout: 0.4 },
  bond: { dim: 16, dropout: 0.15 },
  pairEdges: { dim: 8, dropout: 0.1 },
  dictionary: { dim: 8 },
  corpusWords: { dim: 16, dropout: 0.15 },
  corpusGrades: { dim: 16, dropout: 0.15 },
};

const STUDENT: Design = { kind: 'cascade', widths: [128, 48], sureAbove: 3.5 };
const STUDENT_COLUMNS: Recipe['columns'] = {
  syllable: { dim: 32, window: [3, 2], gate: [2, 1], dropout: 0.02 },
  habits: { dim: 4, window: [1, 0] },
  pair: { dim: 8, window: [1, 1], gate: [0, 0], dropout: 0.05 },
  bond: { dim: 8, window: [1, 1], gate: [1, 1] },
  corpusWords: { dim: 6, window: [1, 1], gate: [0, 0] },
  corpusGrades: { dim: 6, window: [1, 1], gate: [0, 0] },
};

export async function trainTeacher(data: WordData, training: LabelledCorpus, dev: LabelledCorpus): Promise<Trained> {
  const shared = { language: 'bo', knowledge: data.knowledge, columns: TEACHER_COLUMNS };
  const pretrained = await trainTagger({
    ...shared,
    name: 'pre',
    tags: PLACES,
    design: TEACHER,
    stages: [adam(withTags(data.raw, PLACES), 'masked', 2, 0.005, 4096, 0.01)],
    dev: withTags(data.dev, PLACES),
  });
  const joint = new JointTags([training, dev]);
  const lessons = data.labelled.map((passage) => joint.lessonOf(passage));
  const devLessons = data.dev.map((passage) => joint.lessonOf(passage));
  return trainTagger({
    ...shared,
    name: 'tcnn',
    tags: joint.places,
    design: { ...TEACHER, dropout: 0.2 },
    pretrained,
    stages: [adam(lessons, 'tags', 8, 0.003, 1024, 0.05)],
    dev: devLessons,
  });
}

export async function trainStudent(data: WordData, teacher: Trained): Promise<Trained> {
  const { raw, labelled } = data;
  const modern = withOpinions(raw, [await opinionsOf(teacher, raw)]);
  const classical = withOpinions(labelled, [await opinionsOf(teacher, labelled)]);
  const mixed = [...modern, ...Array.from({ length: CLASSICAL_REPEATS }, () => classical).flat()];
  return trainTagger({
    name: 'student',
    language: 'bo',
    knowledge: data.knowledge,
    columns: STUDENT_COLUMNS,
    tags: GAPS,
    design: STUDENT,
    stages: [adam(mixed, 'soft', 3, 0.012, 4096, 0.02), adam(classical, 'soft', 3, 0.002, 2048, 0.02)],
    dev: withTags(data.dev, GAPS),
    files: { [UNCUT_FILE]: data.uncut.join('\n') },
  });
}
