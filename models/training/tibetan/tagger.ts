// The shipped tagger: two networks that know words in unlike ways, and so make different mistakes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORK_FILE, readCard } from '../../../server/src/inference/modelFolder';
import { FEATURES_FILE, PARTNER_FILES } from '../../../server/src/languages/tibetan/tagger';
import type { WordColumn } from '../../../server/src/languages/tibetan/wordColumns';
import { writeModel } from '../modelFolder';
import { dzongkhaDictionary } from './corpora';
import { knownTags, listedTags, otherTag, usualTag } from './knownTags';
import { adam } from '../stages';
import type { TaggerData } from './taggerData';
import type { TaggerRecipe } from './trainWordTagger';
import { readVerbs } from './wordData';
import { numberFeatures, verbTenses, type Values } from './wordTables';

/** Knows a word mostly by its tags elsewhere. */
export function taggerByUse(data: string, { training, dev, clusters }: TaggerData): TaggerRecipe {
  const seen = (column: WordColumn, leastCount: number): Values => numberFeatures(column, [[training, 1 / leastCount]]);
  return {
    name: 'tagger',
    columns: {
      word: { dim: 48, dropout: 0.2, values: seen('word', 4) },
      usualTag: { dim: 24, dropout: 0.05, ...knownTags(training, usualTag) },
      otherTag: { dim: 16, dropout: 0.05, ...knownTags(training, otherTag) },
      listedAs: { dim: 8, values: listedTags(dzongkhaDictionary(data)) },
      cluster: { dim: 16, dropout: 0.05, values: clusters },
      pairBefore: { dim: 8, dropout: 0.4, values: seen('pairBefore', 4) },
      first: { dim: 16, dropout: 0.2, values: seen('first', 3) },
      last: { dim: 16, dropout: 0.15, values: seen('last', 3) },
      head: { dim: 16, dropout: 0.2, values: seen('head', 3) },
      tenses: { dim: 8, values: verbTenses(readVerbs(data)) },
      lastLetter: { dim: 8, values: seen('lastLetter', 2) },
      headEnding: { dim: 8, dropout: 0.1, values: seen('headEnding', 4) },
      shape: { dim: 8, values: seen('shape', 2) },
    },
    labels: ['upos', 'xpos'],
    training,
    design: { kind: 'cnn', widths: [128, 128, 128], dropout: 0.2 },
    stages: [adam([training], 'tags', 8, 0.005, 1024, 0.1)],
    dev,
  };
}

/** Knows a word mostly by its own vector. */
export function taggerByVector(data: string, { training, dev, modern, clusters }: TaggerData): TaggerRecipe {
  const seen = (column: WordColumn): Values => numberFeatures(column, [[training, 1 / 2]]);
  const seenAnywhere = (column: WordColumn): Values =>
    numberFeatures(column, [
      [training, 1 / 2],
      [modern, 1 / 20],
    ]);
  return {
    name: 'partner',
    columns: {
      word: { dim: 64, dropout: 0.15, values: seenAnywhere('word') },
      cluster: { dim: 16, dropout: 0.1, values: clusters },
      first: { dim: 24, dropout: 0.1, values: seenAnywhere('first') },
      last: { dim: 24, dropout: 0.1, values: seenAnywhere('last') },
      head: { dim: 24, dropout: 0.1, values: seenAnywhere('head') },
      tenses: { dim: 8, values: verbTenses(readVerbs(data)) },
      lastLetter: { dim: 8, values: seen('lastLetter') },
      headEnding: { dim: 8, values: seen('headEnding') },
      shape: { dim: 8, values: seen('shape') },
    },
    labels: ['upos', 'xpos'],
    training,
    design: { kind: 'cnn', widths: [128, 128, 128], dropout: 0.25 },
    stages: [adam([training], 'tags', 10, 0.005, 1024, 0.05)],
    dev,
  };
}

/** Puts two trained taggers' folders into one. */
export async function writePair(directory: string, first: string, partner: string): Promise<void> {
  const { language, role, columns, tags, view } = await readCard(first);
  writeModel(
    directory,
    { language, role, columns, tags, view },
    {
      [NETWORK_FILE]: readFileSync(join(first, NETWORK_FILE)),
      [FEATURES_FILE]: readFileSync(join(first, FEATURES_FILE)),
      [PARTNER_FILES.columns]: (await readCard(partner)).columns.join('\n'),
      [PARTNER_FILES.network]: readFileSync(join(partner, NETWORK_FILE)),
      [PARTNER_FILES.features]: readFileSync(join(partner, FEATURES_FILE)),
    },
  );
}
