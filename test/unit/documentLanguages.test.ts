import { describe, expect, test, vi } from 'vitest';
import { Document } from '../../server/src/features/document/document';
import { countSpan } from '../../server/src/features/document/summaries';
import { LOOK_AHEAD } from '../../server/src/features/lineLanguages';
import { parseWordList } from '../../server/src/features/wordList';
import { checkEdits, countingSegmenter } from './edits';
import { LANGUAGES, loaded } from './madeUpLanguages';

vi.mock('../../server/src/languages', () => import('./madeUpLanguages'));

const segmenter = countingSegmenter();
const UNDECIDED = ['ང་', 'ཚོ་', 'པོའི་', 'མི་', 'bo་'];
const DECIDING = ['ཡིན་', 'ཨིན་', '\n', '\r\n', '\r'];

describe("after any edits, a document's lines have the languages that a fresh segmentation finds", () => {
  const { wordList } = parseWordList('ང་པོ\nམི་པོའི\nང་ང་ང་ང་\nམ+ི');

  test.each([
    ['short lines', [...UNDECIDED, '\n'], DECIDING, {}],
    ['lines longer than their evidence', [...UNDECIDED, 'a '.repeat(100)], DECIDING, { blockLength: 150 }],
    ['the look ahead', ['ང་པོའི་\n', `${' '.repeat(900)}\n`], ['ཡིན་', 'ཨིན་'], { length: 20, blockLength: 300 }],
    ['a word list', UNDECIDED, DECIDING, { wordList }],
    ['three scripts', ['ང་', 'ကာ', 'नेपाल ', '\n'], [...DECIDING, 'မ', 'ဇ', 'छ ', 'है '], {}],
    ['a chosen language', [...UNDECIDED, 'नेपाल '], [...DECIDING, 'छ '], { language: LANGUAGES[1] }],
  ])('%s', (_, common, rare, options) => checkEdits(segmenter, common, rare, { length: 150, ...options }));
});

const languageAt = async (document: Document, offset: number) => (await document.revision.languageAt(offset))?.code;
const readAll = ({ revision }: Document) => countSpan(revision, revision.whole);

test.each([
  [LOOK_AHEAD, 'bo'],
  [LOOK_AHEAD + 1, 'dz'],
])('the top follows a line that starts at %i as %s', async (start, code) => {
  expect(await languageAt(new Document(`ང${' '.repeat(start - 2)}\nཡིན`, segmenter), 0)).toBe(code);
});

test('an edit costs nearby work, until it changes what the lines below follow', async () => {
  const document = new Document(`ཨིན་\n${'ང་པོའི་མི།\n'.repeat(10_000)}`, segmenter);
  const before = await readAll(document);
  Object.assign(segmenter, { units: 0, judged: 0 });
  document.edit({ start: 0, end: 0 }, 'ཨིན་');
  await readAll(document);
  expect(Math.max(segmenter.units, segmenter.judged)).toBeLessThan(8000);

  document.edit({ start: 0, end: 8 }, 'ཡིན་');
  expect((await readAll(document)).words).toBe(before.words + 10_000);
  expect(segmenter.judged).toBeLessThan(16_000);
});

test('the end of a document is read without its top, and without the model of another language', async () => {
  const fresh = countingSegmenter();
  const { revision } = new Document(`ཡིན་\n${'ང་མི་ཨིན།\n'.repeat(10_000)}नेपाल है`, fresh);
  loaded.clear();
  await revision.read({ start: revision.text.length - 100, end: revision.text.length });
  expect(Math.max(fresh.units, fresh.judged)).toBeLessThan(8000);
  expect([...loaded]).toEqual(['dz']);
});

test.each([
  ['English नेपाल है', [], undefined],
  ['नेपाल है\nनेपाल छ\nང', ['dz', 'ne'], undefined],
  ['ང\nཡིན', ['bo'], undefined],
  ['ང\nကာ\nဇ', ['dz'], 2],
  ['မ\nဇ', ['my'], 2],
])('%j has %j, and a refusal at %s', async (text, codes, start) => {
  const { revision } = new Document(text, segmenter);
  const { languages, refusal } = await revision.survey(revision.whole);
  expect([languages.map(({ code }) => code).sort(), refusal?.start]).toEqual([codes, start]);
});

test("the writer's choice holds until it is taken back", async () => {
  const document = new Document('ང་པོའི་ཨིན', segmenter);
  const words = [];
  for (const language of [undefined, LANGUAGES[1], undefined]) {
    document.choose(language);
    words.push((await readAll(document)).words);
  }
  expect(words).toEqual([3, 4, 3]);
});
