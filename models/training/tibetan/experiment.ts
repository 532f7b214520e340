import { join } from 'node:path';
import { evaluateTagging, type TaggingEvaluation } from '../../../server/src/features/evaluation/tagging';
import { folderName } from '../../../server/src/inference/modelStore';
import { tibetan } from '../../../server/src/languages/tibetan';
import { TAGGER_ROLE } from '../../../server/src/languages/tibetan/tagger';
import type { Options } from '../command';
import { MODELS } from '../paths';
import { segmenterFor } from '../tagging/measure';
import { readTagged } from './corpora';
import { measureDetection } from './detection';
import { CONVERGED, CRF, recipeOf, SIX_EXPERIMENTS, type Experiment } from './paper';
import { writeReport, type Result } from './report';
import { loadTaggerData } from './taggerData';
import { trainWordTagger } from './trainWordTagger';

const EXPERIMENTS = [...SIX_EXPERIMENTS, CRF, CONVERGED];

export async function main({ data }: Options): Promise<void> {
  const training = readTagged(data, 'train');
  const test = readTagged(data, 'test');
  const shipped = join(MODELS, folderName(tibetan, TAGGER_ROLE));
  const segmenter = segmenterFor(shipped);
  const segmented = await segmenter.segment(test.scan.text, { language: tibetan });
  const examine = (model: string): Promise<TaggingEvaluation> =>
    evaluateTagging(segmenterFor(model), test, segmented, training);

  const taggerData = await loadTaggerData(data, training, segmenter);
  const results = new Map<Experiment, Result>();
  for (const experiment of EXPERIMENTS) {
    console.error(`[${results.size + 1}/${EXPERIMENTS.length}] ${experiment.name}`);
    const { directory, cost } = await trainWordTagger(recipeOf(experiment, taggerData));
    const evaluation = await examine(directory);
    results.set(experiment, { cost, ...evaluation });
    console.error(`  ${directory}: ${(100 * evaluation.givenWords.upos.recall).toFixed(2)}`);
  }
  await writeReport(results, await examine(shipped), await measureDetection(data, segmenter));
}
