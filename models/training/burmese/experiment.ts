import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { joinPieces } from '../../../server/src/features/evaluation/myPos';
import { evaluate } from '../../../server/src/features/evaluation/score';
import { burmese } from '../../../server/src/languages/burmese';
import { ROLE_TAGS } from '../../../server/src/languages/burmese/roles';
import type { Options } from '../command';
import { intlSegmenter, longestMatch } from '../tagging/baselines';
import { MODELS } from '../paths';
import type { Lesson } from '../tagging/dataset';
import { trainTagger } from '../tagging/trainTagger';
import { loadData, piecesAsWords, readSplit, withPhraseSpaces } from './data';
import { measurePieces, readMorphemes } from './measure';
import { BEST, columnsOf, CONFIGURATIONS, designOf, GRID_EPOCHS, LONG_EPOCHS, nameOf, trainingOf } from './paper';
import { GRID_SENTENCES, type Configuration } from './paper';
import { writeReport, type Baseline, type Examination, type Run } from './report';

export async function main({ data: directory }: Options): Promise<void> {
  const [train, extra, test] = ['train', 'train-extra', 'test'].map((name) => readSplit(directory, name));
  const data = loadData(directory, [...train, ...extra], []);
  const [all, lessons] = [data.lessonsOf(), data.lessonsOf(train.slice(0, GRID_SENTENCES))];
  const [gold, spaced, outside] = [joinPieces(test), joinPieces(test.map(withPhraseSpaces)), readMorphemes(directory)];
  const shared = { language: burmese.code, knowledge: data.knowledge, tags: ROLE_TAGS, dev: data.dev };
  const vectors = await trainTagger({
    ...shared,
    name: 'vectors',
    columns: columnsOf({}),
    design: { kind: 'window', widths: [1] },
    skipGram: all,
    stages: [],
  });

  async function run(configuration: Configuration, dataset: Lesson[], epochs: number): Promise<Run> {
    const trained = await trainTagger({
      ...shared,
      name: `${nameOf(configuration)}-${configuration.optimizer}`.toLowerCase().replaceAll('+', '-'),
      columns: columnsOf(configuration),
      design: designOf(configuration),
      vectors,
      stages: [{ ...trainingOf(configuration, epochs), dataset }],
    });
    console.error(`  ${trained.directory}`);
    return { ...trained, test: await measurePieces(trained.directory, gold) };
  }

  const examine = async (model: string): Promise<Examination> => ({
    test: await measurePieces(model, gold),
    spaced: await measurePieces(model, spaced),
    outside: await measurePieces(model, outside),
  });

  const long = await run(BEST, all, LONG_EPOCHS);
  const baselines: Baseline[] = [];
  const segmenters = {
    'Longest match': longestMatch(piecesAsWords(joinPieces([...train, ...extra]))),
    '`Intl.Segmenter`': intlSegmenter(),
  };
  for (const [name, segment] of Object.entries(segmenters)) {
    const f1: number[] = [];
    for (const corpus of [gold, spaced, outside]) {
      f1.push(evaluate(piecesAsWords(corpus), await segment(corpus.scan.text)).f1);
    }
    baselines.push({ name, f1 });
  }
  const shipped = join(MODELS, 'burmese');
  const results = {
    runs: new Map<Configuration, Run>(),
    long: { ...long, ...(await examine(long.directory)) },
    shipped: existsSync(shipped) ? await examine(shipped) : undefined,
    baselines,
  };
  // The page is written as the results come, so that a run that is cut short still reports what it found.
  for (const [index, configuration] of CONFIGURATIONS.entries()) {
    console.error(`[${index + 1}/${CONFIGURATIONS.length}] ${nameOf(configuration)}, ${configuration.optimizer}`);
    results.runs.set(configuration, await run(configuration, lessons, GRID_EPOCHS));
    await writeReport(results);
  }
}
