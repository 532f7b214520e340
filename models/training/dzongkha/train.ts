// The shipped model: four unlike teachers learn from the labels, and a fast student from their mean opinion of all the text.
import { join } from 'node:path';
import { dzongkha } from '../../../server/src/languages/dzongkha';
import type { Options } from '../command';
import type { Design } from '../job';
import { copyModel } from '../modelFolder';
import { MODELS } from '../paths';
import { adam } from '../stages';
import { GAP_TAGS, PLACE_TAGS, withTags } from '../tagging/dataset';
import { withGrades } from '../tagging/grades';
import { judged, PRETRAINED_COLUMNS, TEACHER_COLUMNS, trainInCourse } from '../tagging/teachers';
import type { Columns, Course } from '../tagging/teachers';
import type { Trained } from '../trainNetwork';
import { loadData, trainingFiles } from './data';

const WEIGHT_DECAY = 0.01;
const CNN: Design = { kind: 'cnn', widths: [192, 192, 192, 192] };
const LSTM: Design = { kind: 'lstm', widths: [160, 160] };

const STUDENT_COLUMNS: Columns = {
  syllable: { dim: 16, window: [3, 2], gate: [1, 0], dropout: 0.02 },
  stem: { dim: 8, window: [1, 0], dropout: 0.02 },
  pair: { dim: 8, window: [1, 1], gate: [0, 0], dropout: 0.05 },
  bond: { dim: 6, window: [1, 1], gate: [1, 1] },
  dictionary: { dim: 8, gate: [0, 0] },
  corpusGrades: { dim: 6, window: [1, 1], gate: [0, 0] },
  stop: { dim: 2, window: [0, 1] },
};

async function trainTeachers(course: Course): Promise<Trained[]> {
  const { raw, labelled } = course.data;
  const pretrain = (design: Design, epochs: number): Promise<Trained> => {
    const stages = [adam(withTags(raw, PLACE_TAGS), 'masked', epochs, 0.003, 2048, WEIGHT_DECAY)];
    return trainInCourse(course, {
      name: `pre-${design.kind}`,
      columns: PRETRAINED_COLUMNS,
      tags: PLACE_TAGS,
      design,
      stages,
    });
  };
  const [cnn, lstm] = [await pretrain(CNN, 10), await pretrain(LSTM, 3)];
  const [places, gaps] = [PLACE_TAGS, GAP_TAGS].map((tags) => withTags(labelled, tags));
  const recipes = [
    { design: { ...CNN, dropout: 0.2 }, pretrained: cnn, stages: [adam(places, 'tags', 4, 0.0015, 512, WEIGHT_DECAY)] },
    {
      design: { ...CNN, dropout: 0.3 },
      pretrained: cnn,
      seed: 2,
      tags: GAP_TAGS,
      stages: [adam(gaps, 'tags', 6, 0.002, 1024, 0.1)],
    },
    {
      design: { ...LSTM, dropout: 0.3 },
      pretrained: lstm,
      stages: [adam(places, 'tags', 5, 0.003, 1024, WEIGHT_DECAY)],
    },
  ];
  const teachers = [];
  for (const recipe of recipes) {
    teachers.push(
      await trainInCourse(course, {
        name: 'teacher',
        columns: TEACHER_COLUMNS,
        ...recipe,
        tags: recipe.tags ?? PLACE_TAGS,
      }),
    );
  }
  return teachers;
}

export async function main({ data: directory, corpus = [], out = join(MODELS, 'dzongkha') }: Options): Promise<void> {
  const data = withGrades(loadData(directory, [...trainingFiles(directory), ...corpus]));
  const course = { language: dzongkha.code, data };
  const [raw, labelled] = await judged(course, await trainTeachers(course), 1, [data.raw, data.labelled]);
  const student = await trainInCourse(course, {
    name: 'student',
    columns: STUDENT_COLUMNS,
    tags: GAP_TAGS,
    design: { kind: 'cascade', widths: [80, 32], sureAbove: 2 },
    // The labelled sentences come twice, since the teachers know them best.
    stages: [adam([...raw, ...labelled, ...labelled], 'soft', 14, 0.015, 4096, 0.03)],
  });
  await copyModel(student.directory, out);
  console.error(`Wrote ${out}`);
}
