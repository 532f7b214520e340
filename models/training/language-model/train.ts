import { join } from 'node:path';
import { TshegError } from '../../../server/src/errors';
import { folderName } from '../../../server/src/inference/modelStore';
import { PREDICTION_ROLE } from '../../../server/src/languages/prediction/languageModel';
import type { Options } from '../command';
import { MODELS } from '../paths';
import { assemble } from './assemble';
import { corporaRoot, loadDzongkha, loadTibetan } from './data';
import { languageOf } from './measureShipped';
import { quantised, SHIPPED, trainDzongkha, trainTibetan } from './shipped';

/** Builds both languages' models, each in its own folder under `out`. */
export async function main({ data, out = MODELS, corpus }: Options): Promise<void> {
  if (corpus) throw new TshegError('The language models learn from raw text, so they take no --corpus.');
  const [tibetan, dzongkha] = [loadTibetan(corporaRoot(data)), loadDzongkha(corporaRoot(data))];
  const networks = [await trainTibetan(tibetan), await trainDzongkha(dzongkha, tibetan)];
  for (const [index, own] of [tibetan, dzongkha].entries()) {
    const directory = join(out, folderName(languageOf(own.code), PREDICTION_ROLE));
    await assemble(directory, own, await quantised(networks[index]), SHIPPED);
    console.error(`Wrote ${directory}`);
  }
}
