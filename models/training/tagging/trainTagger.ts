import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GATE_FILE, TAPS_FILE } from '../../../server/src/inference/cascade';
import { NETWORK_FILE, WORDS_ROLE } from '../../../server/src/inference/modelFolder';
import { NGRAMS_FILE, VOCABULARY_FILE } from '../../../server/src/languages/tagging/boundaryTagger';
import { CONTEXT_COLUMNS } from '../../../server/src/languages/tagging/contextColumns';
import { FeatureEncoder } from '../../../server/src/languages/tagging/featureEncoder';
import { viewOf, type ColumnDesign, type Design, type Job, type Stage } from '../job';
import { writeModel } from '../modelFolder';
import { trainNetwork, type Trained } from '../trainNetwork';
import { encodeDataset, type Lesson } from './dataset';
import type { StoredKnowledge } from './folds';

export interface Recipe {
  name: string;
  language: string;
  knowledge: StoredKnowledge;
  /** The first column is the syllable. */
  columns: Record<string, ColumnDesign>;
  tags: string[];
  design: Design;
  skipGram?: Lesson[];
  pretrained?: Trained;
  vectors?: Trained;
  stages: Stage<Lesson[]>[];
  dev: Lesson[];
  seed?: number;
  /** More files for the model's folder. */
  files?: Record<string, string | Uint8Array>;
}

/** Trains a syllable tagger into a folder that `--model` loads. */
export async function trainTagger(recipe: Recipe): Promise<Trained> {
  const { language, knowledge, tags } = recipe;
  const columns = Object.keys(recipe.columns);
  const sizes = new FeatureEncoder(columns, knowledge).sizes();
  const job: Job = {
    columns: columns.map((name, index) => ({
      ...recipe.columns[name],
      size: sizes[index],
      contextual: name in CONTEXT_COLUMNS,
    })),
    tags: tags.length,
    design: recipe.design,
    skipGram: recipe.skipGram && encodeDataset(recipe.skipGram, columns),
    pretrained: recipe.pretrained?.directory,
    vectors: recipe.vectors?.directory,
    stages: recipe.stages.map((stage) => ({ ...stage, dataset: encodeDataset(stage.dataset, columns) })),
    dev: encodeDataset(recipe.dev, columns),
    seed: recipe.seed ?? 1,
  };
  const trained = await trainNetwork(`${language}-${recipe.name}`, job);
  const written = job.design.kind === 'cascade' ? [NETWORK_FILE, GATE_FILE, TAPS_FILE] : [NETWORK_FILE];
  writeModel(
    trained.directory,
    { language, role: WORDS_ROLE, columns, tags, view: viewOf(job) },
    {
      ...Object.fromEntries(written.map((name) => [name, readFileSync(join(trained.directory, name))])),
      [VOCABULARY_FILE]: knowledge.spellings.join('\n'),
      [NGRAMS_FILE]: knowledge.ngramBytes,
      ...recipe.files,
    },
  );
  return trained;
}
