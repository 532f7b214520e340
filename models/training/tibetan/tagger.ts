// The shipped tagger.
import type { WordColumn } from '../../../server/src/languages/tibetan/wordColumns';
import { dzongkhaDictionary } from './corpora';
import { knownTags, listedTags, otherTag, usualTag } from './knownTags';
import { adam } from './stages';
import type { TaggerData } from './taggerData';
import type { TaggerRecipe } from './trainWordTagger';
import { readVerbs } from './wordData';
import { numberFeatures, verbTenses, type Values } from './wordTables';

export function shippedTagger(data: string, { training, dev, clusters }: TaggerData): TaggerRecipe {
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
