// What the taggers learn from.
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import type { Segmenter } from '../../../server/src/features/segmenter';
import { tibetan } from '../../../server/src/languages/tibetan';
import { wordRowsOf, type WordRows } from '../../../server/src/languages/tibetan/wordRows';
import { modernLines, readTagged } from './corpora';
import { taggedWords, type TaggedWords } from './trainWordTagger';
import { wordClusters, type Values } from './wordTables';

export interface TaggerData {
  training: TaggedWords;
  dev: TaggedWords;
  /** The modern text, in the words that the segmenter finds. */
  modern: WordRows;
  clusters: Values;
}

export async function loadTaggerData(data: string, corpus: LabelledCorpus, segmenter: Segmenter): Promise<TaggerData> {
  const { rows } = await segmenter.segment(modernLines(data).join('\n'), { language: tibetan });
  const [modern] = [...rows].flatMap(([language, scan]) => (language === tibetan ? wordRowsOf(scan) : []));
  const training = taggedWords(corpus);
  return {
    training,
    dev: taggedWords(readTagged(data, 'dev')),
    modern,
    clusters: await wordClusters([modern, training]),
  };
}
