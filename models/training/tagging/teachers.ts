// Large, unlike networks learn from the labels, and give their mean opinion of any text for a fast student to learn.
import type { ColumnDesign, Design } from '../job';
import { adam } from '../stages';
import type { Trained } from '../trainNetwork';
import { GAP_TAGS, withTags, type Lesson } from './dataset';
import { opinionsOf, withOpinions } from './distil';
import type { Folded, Passage } from './folds';
import { trainTagger, type Recipe } from './trainTagger';

type Columns = Recipe['columns'];

/** What a language's networks learn from. The lessons are the labelled passages, and their targets index `tags`. */
export interface Course {
  language: string;
  data: Folded;
  tags: string[];
  lessons: Lesson[];
  dev: Lesson[];
}

export interface Teacher {
  design: Design;
  /** Epochs of guessing hidden syllables in the raw text. */
  pretraining: number;
  epochs: number;
  rate: number;
  /** How many times as often as usual a value is shown as unknown. */
  noise: number;
}

const COLUMNS: Columns = {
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
  corpusGrades: { dim: 16, dropout: 0.2 },
  stop: { dim: 8 },
  dictionaryGrades: { dim: 16, dropout: 0.1 },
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

function noisyColumns(noise: number): Columns {
  const noisy = ({ dim, dropout = 0 }: ColumnDesign): ColumnDesign => ({ dim, dropout: noise * dropout });
  return Object.fromEntries(Object.entries(COLUMNS).map(([name, column]) => [name, noisy(column)]));
}

/** Trains a network that only has to say where words start. */
export function trainOnGaps(
  { language, data }: Course,
  recipe: Pick<Recipe, 'name' | 'columns' | 'design' | 'stages' | 'files'>,
): Promise<Trained> {
  return trainTagger({
    ...recipe,
    language,
    knowledge: data.knowledge,
    tags: GAP_TAGS,
    dev: withTags(data.dev, GAP_TAGS),
  });
}

async function trainTeacher(course: Course, { design, pretraining, epochs, rate, noise }: Teacher): Promise<Trained> {
  const { language, data, tags, lessons, dev } = course;
  const pretrained = await trainOnGaps(course, {
    name: `pre-${design.kind}`,
    columns: COLUMNS,
    design: { ...design, dropout: 0 },
    stages: [adam(withTags(data.raw, GAP_TAGS), 'masked', pretraining, 0.004, 4096, 0.05)],
  });
  const stages = [adam(lessons, 'tags', epochs, rate, 1024, 0.05 * noise)];
  const columns = noisyColumns(noise);
  return trainTagger({
    name: 'teacher',
    language,
    knowledge: data.knowledge,
    columns,
    tags,
    design,
    pretrained,
    stages,
    dev,
  });
}

/** Each set of passages with its soft targets. A linear model joins the teachers, at half the weight of each. */
export async function judged(course: Course, teachers: Teacher[], sets: Passage[][]): Promise<Lesson[][]> {
  const linear = await trainOnGaps(course, {
    name: 'linear',
    columns: LINEAR_COLUMNS,
    design: { kind: 'linear', widths: [] },
    stages: [adam(withTags(course.data.labelled, GAP_TAGS), 'tags', 5, 0.03, 1024, 0.05)],
  });
  const trained = [];
  for (const teacher of teachers) trained.push(await trainTeacher(course, teacher));
  const passages = sets.flat();
  const opinions = [await opinionsOf(linear, passages)];
  for (const teacher of trained) {
    const own = await opinionsOf(teacher, passages);
    opinions.push(own, own);
  }
  const lessons = withOpinions(passages, opinions);
  return sets.map(({ length }) => lessons.splice(0, length));
}
