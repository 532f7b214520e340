import { join } from 'node:path';
import { joinPieces } from '../../../server/src/features/evaluation/myPos';
import type { Options } from '../command';
import { percent } from '../markdown';
import { copyModel } from '../modelFolder';
import { MODELS } from '../paths';
import { loadData, readSentences, readSplit, readWordCounts } from './data';
import { measurePieces } from './measure';
import { trainRoles, trainWords } from './shipped';

/** Each `corpus` file is in the myPOS format. */
export async function main({ data: directory, out = join(MODELS, 'burmese'), corpus = [] }: Options): Promise<void> {
  const written = [...readSplit(directory, 'train'), ...corpus.flatMap(readSentences)];
  const data = loadData(directory, [...written, ...readSplit(directory, 'train-extra')], readWordCounts(directory));
  const [all, last] = [data.lessonsOf(), data.lessonsOf(written)];
  const words = await trainWords(data, all, last, await trainRoles(data, all, last));
  await copyModel(words.directory, out);
  const { spans, labels } = await measurePieces(out, joinPieces(readSplit(directory, 'dev')));
  console.error(`Wrote ${out}. F1 on dev.txt: pieces ${percent(spans.f1)}, with roles ${percent(labels.role.f1)}`);
}
