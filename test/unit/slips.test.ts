import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markupOf } from '../../server/src/features/markdown';
import { proseOf } from '../../server/src/features/prose';
import { findSlips, respellings } from '../../server/src/features/slips';
import { LANGUAGES } from '../../server/src/languages';
import { segmenter } from '../segmenting';
import { anyText, SEEDED } from './anyText';

const languageOf = (code?: string) => LANGUAGES.find((language) => language.code === code);

/** Each slip as its kind, its text and its first fix. */
async function check(text: string, code?: string) {
  const slips = await findSlips(await segmenter.segment(text, { language: languageOf(code) }), segmenter);
  return slips.map(({ kind, start, end, fixes }) => [kind, text.slice(start, end), fixes[0]?.text]);
}

test.each([
  ['dz', 'བྱི་ལིི་འདི', 'doubled-sign', 'ལིི', 'ལི'],
  ['dz', 'སོླབ་གྲྭ', 'sign-order', 'སོླ', 'སློ'],
  ['dz', 'ཆུ་ ི', 'stray-sign', 'ི', ''],
  ['dz', 'ག་ིས', 'stray-sign', '་ི', 'ི་'],
  ['dz', 'ཆུ་་མེ', 'doubled-tsheg', '་་', '་'],
  ['dz', 'རྫོངཁག་ནང', 'impossible-syllable', 'རྫོངཁག', 'རྫོང་ཁག'],
  ['bo', 'བོདསྐད་', 'impossible-syllable', 'བོདསྐད', 'བོད་སྐད'],
  ['my', 'ကျန်းမာာ', 'doubled-sign', 'မာာ', 'မာ'],
  ['my', 'ရေကုိ', 'sign-order', 'ကုိ', 'ကို'],
  ['my', 'သူသည်ေကျာင်းသား', 'sign-order', 'ေကျ', 'ကျေ'],
  ['my', 'မြို့ေတာ်သည်', 'sign-order', 'ေတ', 'တေ'],
  ['my', 'စားပွဲေပါ်တွင်', 'sign-order', 'ေပ', 'ပေ'],
  ['my', 'ဦးေကျာ်', 'sign-order', 'ေကျ', 'ကျေ'],
  ['my', 'ဆရာေကျာင်း', 'sign-order', 'ေကျ', 'ကျေ'],
  ['my', 'သူသည် ကောင်းသည် ေကျာင်း', 'sign-order', 'ေကျ', 'ကျေ'],
  ['ne', 'यो िप्रय छ', 'sign-order', 'िप्र', 'प्रि'],
  ['ne', 'पाानी छ', 'doubled-sign', 'पाा', 'पा'],
  ['ne', 'पानी ा छ', 'stray-sign', 'ा', ''],
])('%s: %s has a %s', async (code, text, ...slip) => expect(await check(text, code)).toEqual([slip]));

test.each([
  ['Sanskrit', 'ཨོཾ་མ་ཎི་པདྨེ་ཧཱུྃ།'],
  ['loans', 'བཱསི་ ཀམ་པིའུ་ཊར་ མའིཀི་ ཨིསིཀྲི་ ལིཡམ་ ཇོནྶ'],
  ['padding', 'ཆུ་་\nམེ་་་་་་་ཤིང'],
  ['signs that stand alone', '◌ི ༢༘'],
  ['canonically equal orders', 'ཧཱུ မြင့် မြင\u103a\u1037'],
  ['other scripts', 'naïve cafe\u0301\u0301 ก้้'],
  ['Shan and Karen', 'ၵႂၢမ်းတႆး ၶွမ်ႈ ဢမ်ႇ မီး ၼမ်ႉ\nတၢ်ဒိၣ်တၢ်မုၢ် ပှၤကညီ ကျိာ် ဒိၣ်မး လီၤ'],
  ['Hindi', 'यह पाानी है और वह नहीं है, लेकिन मैं ा भी हूँ।'],
])('finds none in %s', async (_, text) => expect(await check(text)).toEqual([]));

test.each(['|ཨིན|ང་ལུ|\n|-|-|', '[རྫོང](a.md)ཁག་ནང', 'ཀི`code`ི', 'ཆུ ི`code`ི'])(
  'no slip in %j reaches across its markup',
  async (text) => {
    const segmented = await segmenter.segment(text);
    const slips = await findSlips({ ...segmented, ...proseOf(segmented, markupOf(text)) }, segmenter);
    expect(slips.map(({ start, end }) => text.slice(start, end)).join('')).not.toMatch(/[|a-z]/);
  },
);

test("a syllable is judged by its own line's language", async () => {
  expect(await check('འཐེནམོ', 'dz')).toEqual([]);
  expect(await check('འཐེནམོ', 'bo')).toHaveLength(1);
});

test('respellings have the missing tsheg first, and then the syllables one letter away', async () => {
  const spellings = await respellings('ཨིནཀ', LANGUAGES[0], segmenter);
  expect(spellings[0]).toContain('་');
  expect(spellings).toContain('ཨིན');
});

test("the slips of a text's two halves are its own, in order and apart", () =>
  fc.assert(
    fc.asyncProperty(anyText, fc.nat(), async (text, place) => {
      const segmented = await segmenter.segment(text);
      const middle = place % (text.length + 1);
      const whole = await findSlips(segmented, segmenter);
      const halves = [await findSlips(segmented, segmenter, 0, middle), await findSlips(segmented, segmenter, middle)];
      expect(halves.flat()).toEqual(whole);
      whole.slice(1).forEach(({ start }, index) => expect(start).toBeGreaterThanOrEqual(whole[index].end));
    }),
    { ...SEEDED, numRuns: 300 },
  ));

test('a fix that is made unseen loses no kind of character that shows', () =>
  fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const kinds = (typed: string) => new Set(typed.normalize('NFKD').replace(/\p{DI}/gu, ''));
      for (const { start, end, fixes, certain } of await findSlips(await segmenter.segment(text), segmenter)) {
        if (certain) expect(kinds(fixes[0].text)).toEqual(kinds(text.slice(start, end)));
      }
    }),
    SEEDED,
  ));
