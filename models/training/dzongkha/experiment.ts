import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus } from '../../../server/src/features/evaluation/corpus';
import { readCard } from '../../../server/src/inference/modelFolder';
import { dzongkha } from '../../../server/src/languages/dzongkha';
import { readText } from '../files';
import type { Options } from '../command';
import type { Cost } from '../job';
import { MODELS } from '../paths';
import { withTags } from '../tagging/dataset';
import { segmenterFor } from '../tagging/measure';
import { trainTagger } from '../tagging/trainTagger';
import type { Trained } from '../trainNetwork';
import { intlSegmenter, longestMatch } from '../tagging/baselines';
import { loadData, type DzongkhaData } from './data';
import { examiner } from './examine';
import { writeReport, type Result } from './report';
import { CLASSICAL, LSTMS, NEXT_STEPS, WINDOW_NETWORKS, type Configuration } from './thesis';

const CONFIGURATIONS = [...WINDOW_NETWORKS, ...CLASSICAL, ...NEXT_STEPS, ...LSTMS];

function train(configuration: Configuration, { knowledge, labelled, dev }: DzongkhaData): Promise<Trained> {
  const { name, columns, design, tags, training, skipGram } = configuration;
  const dataset = withTags(labelled, tags);
  return trainTagger({
    name: name.toLowerCase().replace(/[^a-z\d.]+/gu, '-'),
    language: dzongkha.code,
    knowledge,
    columns,
    design,
    tags,
    skipGram: skipGram ? dataset : undefined,
    stages: [{ ...training, objective: 'tags', dataset }],
    dev: withTags(dev, tags),
  });
}

export async function main({ data: directory }: Options): Promise<void> {
  const files = ['train.txt', 'train-beginnings.txt'].map((name) => join(directory, 'segmented', name));
  const data = loadData(directory, files, { labelledOnly: true });
  const training = readCorpus(files.map(readText).join('\n'), files[0]);
  const examine = examiner(directory, training);

  async function examineModel(name: string, model: string, cost?: Cost): Promise<Result> {
    const segmenter = segmenterFor(model);
    const names = Object.keys((await readCard(model)).files);
    const bytes = names.reduce((sum, file) => sum + statSync(join(model, file)).size, 0);
    return { name, bytes, cost, ...(await examine((text) => segmenter.segment(text, { language: dzongkha }))) };
  }

  const results = new Map<Configuration, Result>();
  for (const configuration of CONFIGURATIONS) {
    console.error(`[${results.size + 1}/${CONFIGURATIONS.length}] ${configuration.name}`);
    const { directory: model, cost } = await train(configuration, data);
    results.set(configuration, await examineModel(configuration.name, model, cost));
    console.error(`  ${model}`);
  }
  await writeReport(results, await examineModel('Shipped model', join(MODELS, 'dzongkha')), [
    { name: 'Longest match', ...(await examine(longestMatch(training))) },
    { name: 'Intl.Segmenter', ...(await examine(intlSegmenter())) },
  ]);
}
