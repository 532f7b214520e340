import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { readCorpus } from '../../../server/src/features/evaluation/corpus';
import { readCard } from '../../../server/src/inference/modelFolder';
import { dzongkha } from '../../../server/src/languages/dzongkha';
import { readText } from '../files';
import type { Options } from '../command';
import type { Cost } from '../job';
import { CACHE, MODELS, TRAINING } from '../paths';
import { withTags } from '../tagging/dataset';
import type { Folded } from '../tagging/folds';
import { trainTagger } from '../tagging/trainTagger';
import type { Trained } from '../trainNetwork';
import { loadData } from './data';
import { examiner } from './examine';
import { writeReport, type Result } from './report';
import type * as Timed from './timed';
import { CLASSICAL, LSTMS, NEXT_STEPS, WINDOW_NETWORKS, type Configuration } from './thesis';

const CONFIGURATIONS = [...WINDOW_NETWORKS, ...CLASSICAL, ...NEXT_STEPS, ...LSTMS];

function train(configuration: Configuration, { knowledge, labelled, dev }: Folded): Promise<Trained> {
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

/** Bundled as the product is: tsx reads each import through a getter, which makes the hot loops several times slower. */
function loadTimed(): typeof Timed {
  const outfile = join(CACHE, 'timed.cjs');
  buildSync({
    entryPoints: [join(__dirname, 'timed.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    external: ['onnxruntime-node', 'onnxruntime-web'],
    define: { __dirname: JSON.stringify(TRAINING) },
  });
  return createRequire(outfile)(outfile) as typeof Timed;
}

export async function main({ data: directory }: Options): Promise<void> {
  const files = ['train.txt', 'train-beginnings.txt'].map((name) => join(directory, 'segmented', name));
  const data = loadData(directory, files, { labelledOnly: true });
  const training = readCorpus(files.map(readText).join('\n'), files[0]);
  const examine = examiner(directory, training);
  const timed = loadTimed();

  async function examineModel(name: string, model: string, cost?: Cost): Promise<Result> {
    const segmenter = timed.segmenterFor(model);
    const names = Object.keys((await readCard(model)).files);
    const bytes = names.reduce((sum, file) => sum + statSync(join(model, file)).size, 0);
    return { name, bytes, cost, ...(await examine((text) => segmenter.segment(text, { language: timed.dzongkha }))) };
  }

  const results = new Map<Configuration, Result>();
  for (const configuration of CONFIGURATIONS) {
    console.error(`[${results.size + 1}/${CONFIGURATIONS.length}] ${configuration.name}`);
    const { directory: model, cost } = await train(configuration, data);
    results.set(configuration, await examineModel(configuration.name, model, cost));
    console.error(`  ${model}`);
  }
  await writeReport(results, await examineModel('Shipped model', join(MODELS, 'dzongkha')), [
    { name: 'Longest match', ...(await examine(timed.longestMatch(training))) },
    { name: 'Intl.Segmenter', ...(await examine(timed.intlSegmenter())) },
  ]);
}
