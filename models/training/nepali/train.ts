import { join } from 'node:path';
import { TshegError } from '../../../server/src/errors';
import { folderName } from '../../../server/src/inference/modelStore';
import { COMPOUNDS_ROLE, nepali } from '../../../server/src/languages/nepali';
import type { Options } from '../command';
import { percent } from '../markdown';
import { MODELS } from '../paths';
import { readData } from './data';
import { examplesOf } from './examples';
import { measure, openCompounder } from './measure';
import { trainEditModel, type Recipe } from './trainEditModel';

const RECIPE: Recipe = {
  split: { width: 32, dropout: 0.3, featureDropout: 0.6, epochs: 5, batchWords: 256 },
  join: { width: 32, dropout: 0.2, featureDropout: 0.6, epochs: 7, batchWords: 64 },
  wholeEvery: 2,
};

export async function main({
  data: directory,
  corpus,
  out = join(MODELS, folderName(nepali, COMPOUNDS_ROLE)),
}: Options): Promise<void> {
  if (corpus) throw new TshegError('The compound model takes no --corpus. Add rows to dictionary/train.tsv.');
  const data = readData(directory);
  await trainEditModel(examplesOf(data), RECIPE, out);
  for (const [name, share] of Object.entries(await measure(await openCompounder(out), data, 'dev'))) {
    console.log(`${name}, on dev: ${percent(share)}`);
  }
}
