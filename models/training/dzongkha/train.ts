// The shipped model: four unlike teachers learn from the labels, and a fast student from their mean opinion of all the text.
import { join } from 'node:path';
import { dzongkha } from '../../../server/src/languages/dzongkha';
import type { Options } from '../command';
import type { ColumnDesign, Design, Stage } from '../job';
import { copyModel } from '../modelFolder';
import { MODELS } from '../paths';
import { adam } from '../stages';
import { withTags } from '../tagging/dataset';
import { opinionsOf, withOpinions } from '../tagging/distil';
import type { Folded } from '../tagging/folds';
import { withGrades } from '../tagging/grades';
import { trainTagger, type Recipe } from '../tagging/trainTagger';
import type { Trained } from '../trainNetwork';
import { loadData, trainingFiles } from './data';

type Columns = Record<string, ColumnDesign>;

const WEIGHT_DECAY = 0.01;
const TWO_TAGS = ['beg', 'mid'];
const FOUR_TAGS = ['single', 'beg', 'mid', 'end'];
const CNN: Design = { kind: 'cnn', widths: [192, 192, 192, 192] };
const LSTM: Design = { kind: 'lstm', widths: [160, 160] };

const PRETRAINED_COLUMNS: Columns = {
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
const TEACHER_COLUMNS: Columns = { ...PRETRAINED_COLUMNS, corpusGrades: { dim: 16, dropout: 0.2 }, stop: { dim: 8 } };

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

const STUDENT_COLUMNS: Columns = {
  syllable: { dim: 16, window: [3, 2], gate: [1, 0], dropout: 0.02 },
  stem: { dim: 8, window: [1, 0], dropout: 0.02 },
  pair: { dim: 8, window: [1, 1], gate: [0, 0], dropout: 0.05 },
  bond: { dim: 6, window: [1, 1], gate: [1, 1] },
  dictionary: { dim: 8, gate: [0, 0] },
  corpusGrades: { dim: 6, window: [1, 1], gate: [0, 0] },
  stop: { dim: 2, window: [0, 1] },
};

function train(data: Folded, recipe: Omit<Recipe, 'language' | 'knowledge' | 'dev'>): Promise<Trained> {
  return trainTagger({
    ...recipe,
    language: dzongkha.code,
    knowledge: data.knowledge,
    dev: withTags(data.dev, recipe.tags),
  });
}

async function trainTeachers(data: Folded): Promise<Trained[]> {
  const pretrain = (design: Design, epochs: number): Promise<Trained> => {
    const stages = [adam(withTags(data.raw, FOUR_TAGS), 'masked', epochs, 0.003, 2048, WEIGHT_DECAY)];
    return train(data, { name: `pre-${design.kind}`, columns: PRETRAINED_COLUMNS, tags: FOUR_TAGS, design, stages });
  };
  const teach = (
    tags: string[],
    recipe: Pick<Recipe, 'design'> & Partial<Recipe>,
    {
      epochs,
      rate,
      batchRows,
      weightDecay = WEIGHT_DECAY,
    }: Pick<Stage, 'epochs' | 'rate' | 'batchRows' | 'weightDecay'>,
  ): Promise<Trained> => {
    const stages = [adam(withTags(data.labelled, tags), 'tags', epochs, rate, batchRows, weightDecay)];
    return train(data, { name: 'teacher', columns: TEACHER_COLUMNS, tags, stages, ...recipe });
  };
  const cnn = await pretrain(CNN, 10);
  const lstm = await pretrain(LSTM, 3);
  return [
    await teach(
      FOUR_TAGS,
      { design: { ...CNN, dropout: 0.2 }, pretrained: cnn },
      { epochs: 4, rate: 0.0015, batchRows: 512 },
    ),
    await teach(
      TWO_TAGS,
      { design: { ...CNN, dropout: 0.3 }, pretrained: cnn, seed: 2 },
      { epochs: 6, rate: 0.002, batchRows: 1024, weightDecay: 0.1 },
    ),
    await teach(
      FOUR_TAGS,
      { design: { ...LSTM, dropout: 0.3 }, pretrained: lstm },
      { epochs: 5, rate: 0.003, batchRows: 1024 },
    ),
    await teach(
      TWO_TAGS,
      { design: { kind: 'linear', widths: [] }, columns: LINEAR_COLUMNS },
      { epochs: 5, rate: 0.03, batchRows: 1024, weightDecay: 0.05 },
    ),
  ];
}

export async function main({ data: directory, corpus = [], out = join(MODELS, 'dzongkha') }: Options): Promise<void> {
  const data = withGrades(loadData(directory, [...trainingFiles(directory), ...corpus]));
  const passages = [...data.raw, ...data.labelled];
  const opinions: Float32Array[][] = [];
  for (const teacher of await trainTeachers(data)) opinions.push(await opinionsOf(teacher, passages));
  const lessons = withOpinions(passages, opinions);
  // The labelled sentences come twice, since the teachers know them best.
  const dataset = [...lessons, ...lessons.slice(data.raw.length)];
  const student = await train(data, {
    name: 'student',
    columns: STUDENT_COLUMNS,
    tags: TWO_TAGS,
    design: { kind: 'cascade', widths: [80, 32], sureAbove: 3 },
    stages: [adam(dataset, 'soft', 14, 0.015, 4096, 0.03)],
  });
  await copyModel(student.directory, out);
  console.error(`Wrote ${out}`);
}
