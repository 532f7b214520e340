import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type * as Api from '../../server/src/apiTypes';
import { FORMAT_NAMES } from '../../server/src/features/formats';
import { DIST } from './run';

const { loadTsheg, TshegError } = createRequire(__filename)(join(DIST, 'api.js')) as typeof Api;
const tsheg = await loadTsheg();
const TEXT = 'ང་ཐིམ་ཕུག་ལུ་སྡོདཔ་ཨིན།';

describe('the API', () => {
  test('finds, counts and formats words', async () => {
    expect(await tsheg.words(`${TEXT} 12`)).toEqual(['ང་', 'ཐིམ་ཕུག་', 'ལུ་', 'སྡོདཔ་', 'ཨིན', '12']);
    expect((await tsheg.tokens(TEXT))[1]).toEqual({ start: 2, end: 10, kind: 'word' });
    expect(await tsheg.count(TEXT)).toEqual({ words: 5, syllables: 6, sentences: 1, characters: TEXT.length });
    expect(await tsheg.format(TEXT, { separator: '|' })).toBe('ང་|ཐིམ་ཕུག་|ལུ་|སྡོདཔ་|ཨིན།');
    expect(await tsheg.frequencies('ཆུ་ ཆུ')).toEqual([{ word: 'ཆུ', count: 2 }]);
    expect(await tsheg.check('ཆུུ')).toMatchObject([{ start: 0, end: 3, kind: 'doubled-sign' }]);
  });

  test('takes a word list, and a language for all calls or for one', async () => {
    const own = await loadTsheg({ language: 'bo', wordList: 'ཐིམ་ཕུག་ལུ' });
    expect(await own.words('རྒྱལ་པོའི་')).toEqual(['རྒྱལ་པོ', 'འི་']);
    expect(await own.words('རྒྱལ་པོའི་ ཐིམ་ཕུག་ལུ', { language: 'dz' })).toEqual(['རྒྱལ་པོའི་', 'ཐིམ་ཕུག་ལུ']);
  });

  test('tags', async () =>
    expect(await tsheg.tag('རྒྱལ་པོའི་', { language: 'bo' })).toMatchObject([{ upos: 'NOUN' }, { start: 7, upos: 'ADP' }]));

  test('predicts, scores and rescores', async () => {
    const [candidates] = await tsheg.predict('ཐིམ་', { most: 3 });
    expect(candidates).toHaveLength(3);
    expect(candidates[0].text).toMatch(/^ཕུ/u);
    const scrambled = 'ཨིན་ཕུག་སྡོདཔ་ང་ཐིམ་ལུ།';
    const [good, bad, english] = await tsheg.score(`${TEXT}\n${scrambled}\ntea`);
    expect(good!.perplexity).toBeLessThan(bad!.perplexity);
    expect(english).toBeUndefined();
    const ranked = await tsheg.rescore([scrambled, TEXT].map((text) => ({ text, score: 0 })));
    expect(ranked[0].text).toBe(TEXT);
  });

  test('splits and joins compounds', async () => {
    const [[split], [joined]] = [...(await tsheg.split(['घरमा'])), ...(await tsheg.join([['घर', 'मा']]))];
    expect([split.parts, joined.parts]).toEqual([['घर', 'मा'], ['घरमा']]);
  });

  test.each<[string, () => Promise<unknown>]>([
    ['The text must be a string.', () => tsheg.words(7 as any)],
    ['This call takes an array.', () => tsheg.split('घरमा' as any)],
    ['At index 1: This is not a word in the letters of Nepali.', () => tsheg.split(['घरमा', 'tea'])],
    ['The separator must be a string.', () => tsheg.format(TEXT, { separator: 3 as any })],
    ['The options must be an object.', () => tsheg.format(TEXT, null as any)],
    ['At index 0: Part 2 is not in the letters of Nepali.', () => tsheg.join([['घर', 'tea']])],
    ['The options must be an object.', () => tsheg.format(TEXT, 'json' as any)],
    ['The format must be one of', () => tsheg.format(TEXT, { format: 'constructor' as any })],
    ['The language must be one of', () => tsheg.count(TEXT, { language: 'en' as any })],
    ['most must be a whole number', () => tsheg.predict(TEXT, { most: -1 })],
    ['Each score', () => tsheg.rescore([{ text: TEXT } as any])],
    ['The provider must be one of', () => loadTsheg({ provider: 'tpu' as any })],
    ['Line 2: This text is in the Zawgyi encoding', () => tsheg.words('tea\nျမန္မာစာကို ေလ့လာေနပါတယ္။')],
  ])('rejects with: %s', async (message, call) => {
    await expect(call()).rejects.toThrow(message);
    await expect(call()).rejects.toBeInstanceOf(TshegError);
  });

  test('has every format in its types', () => {
    const types = /format\?:([^;]+);/u.exec(readFileSync(join(DIST, 'api.d.ts'), 'utf8'))![1];
    expect(types.match(/\w+/gu)).toEqual(FORMAT_NAMES);
  });

  test('gives the same words and tags on WASM', async () => {
    const text = `${readFileSync(join(DIST, '../examples/sample.txt'), 'utf8')}
      ང་ཚོས་བོད་ཀྱི་སྐད་ཡིག་ལ་སློབ་སྦྱོང་བྱེད་ཀྱི་ཡོད་པ་དང་། ཁོང་ཚོ་ནི་སློབ་གྲྭའི་དགེ་རྒན་ཡིན་པ་རེད།`;
    expect(await (await loadTsheg({ provider: 'wasm' })).tag(text)).toEqual(await tsheg.tag(text));
  });
});
