import { join } from 'node:path';
import { isConllu, labelledCorpus, readConllu, withoutLabels } from '../../../server/src/features/evaluation/conllu';
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { readCorpus } from '../../../server/src/features/evaluation/corpus';
import { tibetan } from '../../../server/src/languages/tibetan';
import { readLines, readText } from '../files';

/** CoNLL-U, or the words alone, as the editor exports them. */
function readLabelled(path: string): LabelledCorpus {
  const content = readText(path);
  return isConllu(content) ? readConllu(content, path) : withoutLabels(readCorpus(content, path, tibetan.fusion));
}

export function readTagged(data: string, part: 'train' | 'dev' | 'test', more: string[] = []): LabelledCorpus {
  let text = '';
  const tokens = [join(data, 'pos', `${part}.conllu`), ...more].map(readLabelled).flatMap(({ scan, pieces }) => {
    const shift = text.length;
    text += scan.text;
    return pieces.map(({ start, end, labels }) => ({ start: start + shift, end: end + shift, labels }));
  });
  return labelledCorpus(text, tokens);
}

/** The untagged text that the models may learn from. */
export function modernLines(data: string): string[] {
  return ['news/train.txt', 'modern/train.txt'].flatMap((name) => readLines(join(data, name)));
}

/** The Dzongkha corpora lie beside the Tibetan ones. */
export const dzongkhaData = (data: string): string => join(data, '../dz');

/** Each headword with its part of speech. Most of Dzongkha's learned words are Tibetan ones. */
export function dzongkhaDictionary(data: string): string[][] {
  return readLines(join(dzongkhaData(data), 'words/lexicon.tsv')).map((line) => line.split('\t'));
}

export const dzongkhaHeadwords = (data: string): string[] => dzongkhaDictionary(data).map(([headword]) => headword);
