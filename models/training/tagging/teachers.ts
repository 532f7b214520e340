// Large, unlike networks learn from the labels, and give their mean opinion of any text for a fast student to learn.
import type { ColumnDesign } from '../job';
import { adam } from '../stages';
import type { Trained } from '../trainNetwork';
import { GAP_TAGS, withTags, type Lesson } from './dataset';
import { opinionsOf, withOpinions } from './distil';
import type { Folded, Passage } from './folds';
import { trainTagger, type Recipe } from './trainTagger';

export type Columns = Recipe['columns'];

/** What a language's networks learn from. */
export interface Course {
  language: string;
  data: Folded;
}

export const PRETRAINED_COLUMNS: Columns = {
  syllable: { dim: 96, dropout: 0.08 },
  stem: { dim: 32, dropout: 0.08 },
  suffix2: { dim: 16 },
  prefix2: { dim: 8 },
  habits: { dim: 16, dropout: 0.1 },
  pair: { dim: 16, dropout: 0.3 },
  bond: { dim: 16, dropout: 0.15 },
  pairEdges: { dim: 8, dropout: 0.1 },
  dictionary: { dim: 16, dropout: 0.1 },
  corpusWords: { dim: 16, dropout: 0.2 },
};
export const TEACHER_COLUMNS: Columns = {
  ...PRETRAINED_COLUMNS,
  corpusGrades: { dim: 16, dropout: 0.2 },
  stop: { dim: 8 },
};

const taps = (before: number, after: number, dropout = 0): ColumnDesign => ({
  dim: 1,
  window: [before, after],
  dropout,
});

const LINEAR_COLUMNS: Columns = {
  syllable: taps(2, 1, 0.1),
  stem: taps(1, 0),
  habits: taps(1, 0),
  pair: taps(1, 1, 0.1),
  bond: taps(1, 1, 0.1),
  pairEdges: taps(1, 1),
  dictionary: taps(0, 0),
  corpusWords: taps(0, 0, 0.1),
  corpusGrades: taps(0, 0, 0.1),
};

/** Without `dev`, the tags must be those that `withTags` can give. */
export function trainInCourse(
  { language, data }: Course,
  recipe: Omit<Recipe, 'language' | 'knowledge' | 'dev'> & Partial<Pick<Recipe, 'dev'>>,
): Promise<Trained> {
  const dev = recipe.dev ?? withTags(data.dev, recipe.tags);
  return trainTagger({ ...recipe, language, knowledge: data.knowledge, dev });
}

/** Each set of passages with its soft targets. A linear model has one vote, and each teacher has `votes`. */
export async function judged(
  course: Course,
  teachers: Trained[],
  votes: number,
  sets: Passage[][],
): Promise<Lesson[][]> {
  const linear = await trainInCourse(course, {
    name: 'linear',
    columns: LINEAR_COLUMNS,
    tags: GAP_TAGS,
    design: { kind: 'linear', widths: [] },
    stages: [adam(withTags(course.data.labelled, GAP_TAGS), 'tags', 5, 0.03, 1024, 0.05)],
  });
  const passages = sets.flat();
  const opinions = [await opinionsOf(linear, passages)];
  for (const teacher of teachers)
    opinions.push(...Array<Float32Array[]>(votes).fill(await opinionsOf(teacher, passages)));
  const lessons = withOpinions(passages, opinions);
  return sets.map(({ length }) => lessons.splice(0, length));
}
