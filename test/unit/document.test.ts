import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BlockText } from '../../server/src/features/document/blockText';
import { Document } from '../../server/src/features/document/document';
import { countSpan } from '../../server/src/features/document/summaries';
import { StaleError } from '../../server/src/features/document/work';
import { parseWordList } from '../../server/src/features/wordList';
import { checkEdits, countingSegmenter } from './edits';

const segmenter = countingSegmenter();

const SYLLABLES = 'ང་ སློབ་ གྲྭ་ ནང་ འགྱོ་ དོ་ ཁོ་ དཔོན་ ཨིན་ རྒྱལ་ ཁབ་ ཚུ་ ལུ་ མི་ པ་'.split(' ');
const ODDITIES = [..."། ་ིཀག\u200b\u0f7f༢a.,'", '😀', '𝐀', ' '.repeat(300), 'ཀ'.repeat(300)];
const LINE_ENDS = ['\n', '\r', '\r\n'];

test('a text in blocks has the same text and positions as a plain one, after any edits', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\r', '\n', '😀'), maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(text, fc.array(fc.tuple(fc.nat(), fc.nat(12), text)), (first, edits) => {
      const blocks = new BlockText(first, 4);
      let plain = first;
      for (const [at, length, inserted] of edits) {
        const start = at % (plain.length + 1);
        const end = Math.min(start + length, plain.length);
        blocks.replace({ start, end }, inserted);
        plain = plain.slice(0, start) + inserted + plain.slice(end);
      }
      expect(blocks.slice()).toBe(plain);
      const reference = TextDocument.create('', '', 0, plain);
      const offsets = [...Array(plain.length + 1).keys()].filter((at) => plain.slice(at - 1, at + 1) !== '\r\n');
      expect(offsets.map((at) => blocks.positionAt(at))).toEqual(offsets.map((at) => reference.positionAt(at)));
      const positions = offsets.map((at) => ({ line: at >> 1, character: at % 5 }));
      expect(positions.map((at) => blocks.offsetAt(at))).toEqual(positions.map((at) => reference.offsetAt(at)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('after any edits, a document has what a fresh segmentation finds', () => {
  const longEntry = parseWordList(`${'ང་'.repeat(24)}\nཁོ་ ནང་\nནང་ཁོ་\nམི་པ་ཚུ`).wordList;

  test.each([
    ['many lines', [...ODDITIES, ...LINE_ENDS], undefined, false],
    ['one line', ODDITIES, undefined, false],
    ['one run', SYLLABLES, undefined, false],
    ['a word list', ['ང་'.repeat(12), 'ང་'.repeat(23)], longEntry, false],
    ['Markdown', ['། ', '\n', '\n\n', '`', '**', '\n# ', '\n```\n', '[', '](a.b)', '**་'], undefined, true],
  ])('%s', (_, oddities, wordList, markdown) => checkEdits(segmenter, SYLLABLES, oddities, { wordList, markdown }));

  test.each([
    ['Tibetan', 'ང་ ཚོས་ རྒྱལ་ པོའི་ ཁང་ པར་ ལ་ ཡིན་ བྱེད་ པ་ དེ་ མཐས་', ['། ', ' ', 'a', '༢', '\n', 'ཨིན་ཚུ་ལུ་འབད་']],
    ['Burmese', 'ကျောင်း သား များ သည် ကို မ သင်္ဘော ကမ္ဘာ မြင့် နေ', ['။', ' ', '\u200b', '၃', '\n', '်', 'ျမန္ေလ့']],
    [
      'Nepali',
      'हामी\u00a0 छन्\u00a0 विद्यालय मा\u00a0 हरू पनि\u00a0',
      ['।', '. ', 'डा. ', '\n', '\u200d', ' हैं और में नहीं ', 'ང་'],
    ],
  ])('%s', (_, common, rare) => checkEdits(segmenter, common.split(' '), rare, { length: 200, numRuns: 8 }));
});

test.each([
  ['lines', 'ཁོ་སློབ་དཔོན་ཨིན།\n'],
  ['one run', 'ཁོ་སློབ་དཔོན་ཨིན་'],
])('an edit in %s segments only what is near it', async (_, phrase) => {
  const document = new Document(phrase.repeat(6000), segmenter);
  await countSpan(document.revision, document.revision.whole);
  segmenter.units = 0;
  document.edit({ start: 50_000, end: 50_000 }, 'ང་');
  await countSpan(document.revision, document.revision.whole);
  expect(segmenter.units).toBeGreaterThan(0);
  expect(segmenter.units).toBeLessThan(8000);
});

test.each([
  ['one syllable', 'ཀ'.repeat(400_000)],
  ['giant syllables', `${'ཀ'.repeat(4000)}་`.repeat(100)],
])('%s is not scanned again for each block', async (_, text) => {
  const { revision } = new Document(text, segmenter);
  segmenter.units = 0;
  await countSpan(revision, revision.whole);
  expect(segmenter.units).toBeLessThan(text.length * 5);
});

test('a change stops the work in progress', async () => {
  const document = new Document('ཁོ་སློབ་དཔོན་ཨིན།\n'.repeat(50_000), segmenter);
  segmenter.units = 0;
  const counting = countSpan(document.revision, document.revision.whole);
  await new Promise(setImmediate);
  document.stopWork();
  await expect(counting).rejects.toThrow(StaleError);
  expect(segmenter.units).toBeLessThan(document.text.length / 2);
});
