import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { separateWords } from '../../server/src/features/formats';
import { BATCH_ROWS } from '../../server/src/inference/network';
import { SYLLABLE_START, UNSURE, WORD } from '../../server/src/text/marks';
import { MODELS, segmentAs, segmenter, testTextCases } from '../segmenting';

const SEEDED = { seed: 1, numRuns: 40 };
const syllables = readFileSync(join(MODELS, 'dzongkha/vocabulary.txt'), 'utf8').split('\n').slice(0, 200);
const syllable = fc.constantFrom(...syllables.map((spelling) => `${spelling}་`));
const run = (minLength: number) => fc.string({ unit: syllable, minLength, maxLength: minLength + 30 });

describe('text as it is typed', () => testTextCases('dz'));

test.each([
  'ང་/ཐིམ་ཕུག་/ལུ་/སྡོདཔ་/ཨིན།',
  'སློབ་ཕྲུག་/ཚུ་/གིས་/རྫོང་ཁ་/ལྷབ་/དོ།',
  'ད་རིས་/གནམ་གཤིས་/ལེགས་ཤོམ་/འདུག',
  'ཨ་པ་/སྨན་ཁང་/ནང་/སོང་/ཡི།',
])('finds %s', async (expected) => {
  expect(separateWords(await segmenter.segment(expected.replaceAll('/', '')), '/')).toBe(expected);
});

test('a line has the same words wherever a batch ends', async () => {
  await fc.assert(
    fc.asyncProperty(run(30), fc.integer({ min: BATCH_ROWS - 56, max: BATCH_ROWS }), async (line, rowsBefore) => {
      const before = `${'ཀ་'.repeat(rowsBefore)}\n`;
      const [alone, after] = [await segmentAs('dz', line), await segmentAs('dz', before + line)];
      expect(after.marks.subarray(before.length)).toEqual(alone.marks);
    }),
    SEEDED,
  );
});

test('text beyond the reach changes no word', async () => {
  const reach = await segmenter.reach();
  const context = fc.string({ unit: syllable, minLength: reach, maxLength: reach });
  await fc.assert(
    fc.asyncProperty(run(1), context, run(1), context, run(1), async (far, before, middle, after, beyond) => {
      const marksAfter = async (head: string, tail: string) =>
        (await segmentAs('dz', head + middle + tail)).marks.subarray(head.length, head.length + middle.length);
      expect(await marksAfter(far + before, after + beyond)).toEqual(await marksAfter(before, after));
    }),
    SEEDED,
  );
});

test('probabilities agree with the words and the unsure marks', async () => {
  await fc.assert(
    fc.asyncProperty(run(20), async (text) => {
      const { marks, probabilities } = await segmentAs('dz', text, { probabilities: true });
      marks.forEach((mark, offset) => {
        if (!(mark & SYLLABLE_START)) return;
        expect(probabilities![offset] >= 0.5).toBe((mark & WORD) !== 0);
        expect(Math.abs(probabilities![offset] - 0.5) < 0.3).toBe((mark & UNSURE) !== 0);
      });
    }),
    SEEDED,
  );
});

test('a line of one syllable, which leaves the network no gap to judge, is a word', async () => {
  expect((await segmentAs('dz', 'ཆུ')).marks[0] & WORD).toBe(WORD);
});

test.each([
  ['bo', 'ང་བོད་པ་ཡིན།\nཁོང་དགེ་རྒན་རེད།\nའདི་ག་རེ་རེད།\nང་ལ་དེབ་ཅིག་ཡོད།\n'],
  ['bo', 'ང་བོད་པ་ཡིན།'],
  ['dz', 'བཀྲ་ཤིས་བདེ་ལེགས།'],
  ['dz', 'བཀྲ་ཤིས།\nརྡོ་རྗེ།\nཚེ་རིང་།\nབསོད་ནམས།\nཔདྨ།\nཀརྨ།\nཡེ་ཤེས།\nསངས་རྒྱས།\nཆོས་སྒྲོན།\nརིན་ཆེན།\n'],
])('lines too short to judge alone are %s together', async (code, text) => {
  expect([...(await segmenter.segment(text)).rows.keys()].map((language) => language.code)).toEqual([code]);
});
