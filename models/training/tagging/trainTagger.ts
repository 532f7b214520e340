import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CARD_FILE, CARD_FORMAT, checksum, NETWORK_FILE, type Card } from '../../../server/src/inference/modelFolder';
import { NGRAMS_FILE, VOCABULARY_FILE } from '../../../server/src/languages/tagging/boundaryTagger';
import { CONTEXT_COLUMNS } from '../../../server/src/languages/tagging/contextColumns';
import { FeatureEncoder } from '../../../server/src/languages/tagging/featureEncoder';
import type { ColumnDesign, Cost, Design, Stage } from '../job';
import { CACHE } from '../paths';
import { runJob } from '../python';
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
  stages: Stage<Lesson[]>[];
  dev: Lesson[];
  seed?: number;
}

export interface Trained {
  /** A model's folder, which `--model` loads. */
  directory: string;
  cost: Cost;
}

function viewOf({ design, columns }: Recipe): number | undefined {
  if (design.crf || design.kind === 'lstm' || design.kind === 'gru') return undefined;
  if (design.kind === 'cnn') return design.widths.length;
  return Math.max(0, ...Object.values(columns).flatMap(({ window = [], gate = [] }) => [...window, ...gate]));
}

function writeFolder(recipe: Recipe, directory: string): void {
  const { language, knowledge, tags } = recipe;
  writeFileSync(join(directory, VOCABULARY_FILE), knowledge.spellings.join('\n'));
  writeFileSync(join(directory, NGRAMS_FILE), knowledge.ngramBytes);
  const files = Object.fromEntries(
    [NETWORK_FILE, VOCABULARY_FILE, NGRAMS_FILE].map((name) => [name, checksum(readFileSync(join(directory, name)))]),
  );
  const card: Card = {
    format: CARD_FORMAT,
    language,
    columns: Object.keys(recipe.columns),
    tags,
    view: viewOf(recipe),
    files,
  };
  writeFileSync(join(directory, CARD_FILE), `${JSON.stringify(card, null, 2)}\n`);
}

/** Trains a tagger, unless one has already been trained from the same data and settings. */
export async function trainTagger(recipe: Recipe): Promise<Trained> {
  const names = Object.keys(recipe.columns);
  const datasets = new Map<string, Uint8Array>();
  const fileOf = (lessons: Lesson[]): string => {
    const content = new Uint8Array(encodeDataset(lessons, names).buffer);
    const path = join(CACHE, 'datasets', `${recipe.name}-${checksum(content).slice(0, 16)}.bin`);
    datasets.set(path, content);
    return path;
  };
  const sizes = new FeatureEncoder(names, recipe.knowledge).sizes();
  const job = {
    columns: names.map((name, index) => ({
      ...recipe.columns[name],
      size: sizes[index],
      contextual: name in CONTEXT_COLUMNS,
    })),
    tags: recipe.tags.length,
    design: recipe.design,
    skipGram: recipe.skipGram && fileOf(recipe.skipGram),
    stages: recipe.stages.map((stage) => ({ ...stage, dataset: fileOf(stage.dataset) })),
    dev: fileOf(recipe.dev),
    seed: recipe.seed ?? 1,
  };
  const fingerprint = checksum(Buffer.from(JSON.stringify(job))).slice(0, 12);
  const directory = join(CACHE, 'models', recipe.language, `${recipe.name}-${fingerprint}`);
  if (!existsSync(join(directory, CARD_FILE))) {
    console.error(`Training ${recipe.name}`);
    for (const folder of [directory, join(CACHE, 'datasets')]) mkdirSync(folder, { recursive: true });
    for (const [path, content] of datasets) writeFileSync(path, content);
    await runJob({ ...job, output: directory });
    for (const path of datasets.keys()) rmSync(path);
    writeFolder(recipe, directory);
  }
  return { directory, cost: JSON.parse(readFileSync(join(directory, 'cost.json'), 'utf8')) as Cost };
}
