import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { countRange } from '../server/src/features/counts';
import { Segmenter } from '../server/src/features/segmenter';
import { wordKey } from '../server/src/features/statistics';
import { createRuntime } from '../server/src/inference/runtime';
import { LANGUAGES } from '../server/src/languages';
import { tokensOf } from '../server/src/text/marks';

export const MODELS = join(__dirname, '../models');
/** On the shipped models. */
export const segmenter = new Segmenter({ modelsDirectory: MODELS, runtime: createRuntime() });

export const segmentAs = (code: string | undefined, text: string, options = {}) =>
  segmenter.segment(text, { language: LANGUAGES.find((language) => language.code === code), ...options });

/** The normal spellings of a text's words. */
export async function wordsOf(text: string, code?: string) {
  const words = tokensOf((await segmentAs(code, text)).marks).filter(({ kind }) => kind === 'word');
  return words.map(({ start, end }) => wordKey(text.slice(start, end)));
}

/** Each line of cases/CODE.jsonl has a text, and its right `counts` or a clean spelling that it is `like`. */
export function testTextCases(code: string) {
  const lines = readFileSync(join(__dirname, 'cases', `${code}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  test.each(lines.map((line) => JSON.parse(line)))('$name', async ({ text, counts, like }) => {
    expect.hasAssertions();
    if (counts) expect(countRange(await segmentAs(code, text))).toMatchObject(counts);
    if (like) expect(await wordsOf(text, code)).toEqual(await wordsOf(like, code));
  });
}
