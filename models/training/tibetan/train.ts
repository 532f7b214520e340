import { join } from 'node:path';
import { folderName } from '../../../server/src/inference/modelStore';
import { tibetan } from '../../../server/src/languages/tibetan';
import { DETECTOR_ROLE } from '../../../server/src/languages/tibetan/detector';
import { TAGGER_ROLE } from '../../../server/src/languages/tibetan/tagger';
import type { Options } from '../command';
import { copyModel } from '../modelFolder';
import { MODELS } from '../paths';
import { segmenterFor } from '../tagging/measure';
import { readTagged } from './corpora';
import { trainDetector } from './detector';
import { taggerByUse, taggerByVector, writePair } from './tagger';
import { loadTaggerData } from './taggerData';
import { trainWordTagger } from './trainWordTagger';
import { loadWordData } from './wordData';
import { trainWordFinder } from './wordFinder';

/** With `out`, the three models go in folders of that one. `corpus` names more labelled files. */
export async function main({ data, out = MODELS, corpus }: Options): Promise<void> {
  const folderOf = (role?: string): string => join(out, folderName(tibetan, role));
  const training = readTagged(data, 'train', corpus);
  const dev = readTagged(data, 'dev');
  trainDetector(data, folderOf(DETECTOR_ROLE));

  const words = loadWordData(data, training, dev);
  const student = await trainWordFinder(words, training, dev);
  await copyModel(student.directory, folderOf());

  const taggerData = await loadTaggerData(data, training, segmenterFor(student.directory));
  const first = await trainWordTagger(taggerByUse(data, taggerData));
  const partner = await trainWordTagger(taggerByVector(data, taggerData));
  await writePair(folderOf(TAGGER_ROLE), first.directory, partner.directory);
  console.error(`Wrote ${[undefined, TAGGER_ROLE, DETECTOR_ROLE].map(folderOf).join(', ')}`);
}
