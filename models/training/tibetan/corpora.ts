import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { TshegError } from '../../../server/src/errors';
import { readConllu, type LabelledCorpus } from '../../../server/src/features/evaluation/conllu';

/** Reads the file, or its gzipped form. */
export function readText(path: string): string {
  if (existsSync(path)) return readFileSync(path, 'utf8');
  if (existsSync(`${path}.gz`)) return gunzipSync(readFileSync(`${path}.gz`)).toString();
  throw new TshegError(`${path} does not exist.`);
}

export function readLines(path: string): string[] {
  return readText(path)
    .split(/\r?\n/u)
    .filter((line) => line.trim() !== '');
}

export function readTagged(data: string, part: 'train' | 'dev' | 'test', more: string[] = []): LabelledCorpus {
  const paths = [join(data, 'pos', `${part}.conllu`), ...more];
  return readConllu(paths.map(readText).join('\n\n'), paths.join(' + '));
}

/** The untagged text that the models may learn from. */
export function modernLines(data: string): string[] {
  return ['news/train.txt', 'modern/train.txt'].flatMap((name) => readLines(join(data, name)));
}

/** The Dzongkha corpora lie beside the Tibetan ones. */
export const dzongkhaData = (data: string): string => join(data, '../dz');

/** Most of Dzongkha's learned words are Tibetan ones. */
export function dzongkhaHeadwords(data: string): string[] {
  return readLines(join(dzongkhaData(data), 'words/lexicon.tsv')).map((line) => line.split('\t')[0]);
}
