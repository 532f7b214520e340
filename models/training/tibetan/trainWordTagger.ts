import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { NETWORK_FILE } from '../../../server/src/inference/modelFolder';
import type { Piece } from '../../../server/src/languages/language';
import { readNgrams, writeNgrams } from '../../../server/src/languages/tagging/ngrams';
import { UNKNOWN } from '../../../server/src/languages/tagging/syllableColumns';
import { FEATURES_FILE, TAGGER_ROLE } from '../../../server/src/languages/tibetan/tagger';
import { entryKey, wordEncoder, type WordColumn } from '../../../server/src/languages/tibetan/wordColumns';
import { wordRowsOf, type WordRows } from '../../../server/src/languages/tibetan/wordRows';
import { NO_TARGET, viewOf, type ColumnDesign, type Design, type Job, type Stage } from '../job';
import { writeModel } from '../modelFolder';
import { trainNetwork, type Trained } from '../trainNetwork';
import type { Values } from './wordTables';

/** Words, with the labels of those that have any, by their start. */
export interface TaggedWords extends WordRows {
  labels?: Map<number, Piece['labels']>;
}

export interface Column extends ColumnDesign {
  values: Values;
  /** For each row of the training text, where `values` would give the answer away. */
  inTraining?: Int32Array;
}

export interface TaggerRecipe {
  name: string;
  /** The first column is the word. */
  columns: Partial<Record<WordColumn, Column>>;
  /** The labels that make up a tag, and the text that has every tag. */
  labels: string[];
  training: TaggedWords;
  design: Design;
  pretrained?: Trained;
  stages: Stage<TaggedWords[]>[];
  dev: TaggedWords;
  seed?: number;
}

export function taggedWords({ scan, pieces }: LabelledCorpus): TaggedWords {
  return { ...wordRowsOf(scan), labels: new Map(pieces.map(({ start, labels }) => [start, labels])) };
}

/** Trains a tagger of words into a folder that `--model` loads. */
export async function trainWordTagger(recipe: TaggerRecipe): Promise<Trained> {
  const columns = Object.keys(recipe.columns) as WordColumn[];
  const designs = Object.values(recipe.columns);
  const entries = designs.flatMap(({ values }, column) =>
    Array.from(values, ([feature, value]): [number, number] => [entryKey(column, feature), value]),
  );
  const features = writeNgrams(new Map(entries));
  const table = readNgrams(features);
  const tagOf = (labels?: Piece['labels']): string => recipe.labels.flatMap((name) => labels?.[name] ?? []).join(' ');
  const tags = [...new Set(Array.from(recipe.training.labels?.values() ?? [], tagOf))].filter(Boolean).sort();

  function encode(texts: TaggedWords[]): Int32Array {
    const total = texts.reduce((sum, { words }) => sum + words.length, 0);
    const dataset = new Int32Array((columns.length + 1) * total).fill(NO_TARGET);
    let base = 0;
    for (const text of texts) {
      const { length } = text.words;
      const encoded = wordEncoder(text, columns, table).encode(0, length);
      designs.forEach(({ inTraining }, column) => {
        const own = text === recipe.training ? inTraining : undefined;
        dataset.set(own ?? encoded.subarray(column * length, (column + 1) * length), column * total + base);
      });
      text.words.forEach((word, row) => {
        const labels = word?.span && text.labels?.get(word.span.start);
        if (labels) dataset[columns.length * total + base + row] = tags.indexOf(tagOf(labels));
      });
      base += length;
    }
    return dataset;
  }

  const job: Job = {
    columns: designs.map(({ values, inTraining = [], ...design }, column) => ({
      ...design,
      size: 1 + [...values.values(), ...inTraining].reduce((a, b) => Math.max(a, b), UNKNOWN),
      contextual: columns[column].startsWith('pair'),
    })),
    tags: tags.length,
    design: recipe.design,
    pretrained: recipe.pretrained?.directory,
    stages: recipe.stages.map((stage) => ({ ...stage, dataset: encode(stage.dataset) })),
    dev: encode([recipe.dev]),
    seed: recipe.seed ?? 1,
  };
  const trained = await trainNetwork(`bo-${recipe.name}`, job);
  writeModel(
    trained.directory,
    { language: 'bo', role: TAGGER_ROLE, columns, tags, view: viewOf(job) },
    { [NETWORK_FILE]: readFileSync(join(trained.directory, NETWORK_FILE)), [FEATURES_FILE]: features },
  );
  return trained;
}
