import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countRange } from '../../server/src/features/counts';
import { tokensOf } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';
import { syllableAt } from '../../server/src/text/scripts';
import { BREAK, keyOf } from '../../server/src/text/syllables';

const SEEDED = { seed: 1, numRuns: 300 };

function rowsOf(text: string) {
  const { starts, keys, length } = scan(text).syllables;
  return Array.from({ length }, (_, row) => ({ start: starts[row], key: keys[row] })).filter(
    ({ start }) => start !== BREAK,
  );
}
const syllablesOf = (text: string) => rowsOf(text).map(({ start }) => syllableAt(text, start));
const tokens = (text: string) =>
  tokensOf(scan(text).marks).map(({ start, end, kind }) => `${kind} ${text.slice(start, end)}`);

test.each([
  ["the paper's Figure 1", 'ကျန်း မာ ခြင်း သည် လာဘ် တစ် ပါး ဖြစ် သည်'],
  ['a stack', 'မန္တ လေး တက္က သိုလ်'],
  ['a kinzi', 'အင်္ဂ လိပ် သင်္ဘော'],
  ['the great sa', 'ပြဿ နာ'],
  ['an asat that ends a vowel', 'ကျွန် တော် ပေါ် မှာ'],
  ['a dot below before an asat', 'မြင\u1037\u103a မား'],
  ['contractions', 'ယောက်ျား ကျွန်ုပ် တို့'],
  ['two final consonants', 'ဘတ်စ် ကား'],
  ['independent vowels and abbreviated words', 'ဤ ဥ ပ ဒေ ၏ အ ဖြစ် ၌ ၎င်း ၍'],
])('finds the syllables of %s', (_, spaced) => {
  expect(syllablesOf(spaced.replaceAll(' ', ''))).toEqual(spaced.split(' '));
});

test.each([
  ['a decomposed ဦ', '\u1025\u102eး', '\u1026း'],
  ['an asat before its dot', 'နှင\u103a\u1037', 'နှင\u1037\u103a'],
  ['vowel signs out of order', 'က\u102f\u102dယ်', 'ကိုယ်'],
  ['medials out of order', 'က\u103d\u103bန်', 'ကျွန်'],
  ['a vowel before its medial', 'က\u1031\u103bာင်း', 'ကျောင်း'],
  ['a doubled sign', 'ကိုု', 'ကို'],
  ['a late asat in a contraction', 'ယောကျ်ား', 'ယောက်ျား'],
  ['zero for wa', 'ဘ၀ ၀င် ၀ါ ၀ရန်တာ', 'ဘဝ ဝင် ဝါ ဝရန်တာ'],
  ['four for ၎', '၄င်း', '၎င်း'],
  ['seven for ra', 'မ၇ှိ', 'မရှိ'],
  ['ဥ for ဉ', 'စဥ်းစား ဥာဏ်', 'စဉ်းစား ဉာဏ်'],
  ['two letters for one', 'စျေး သြဂုတ် သြော်', 'ဈေး ဩဂုတ် ဪ'],
  ['invisible characters', 'ကျ\u200bောင\u200c်း\u00adသာ\u{e0100}း', 'ကျောင်းသား'],
])('reads through %s', (_, typed, clean) => {
  expect(syllablesOf(typed)).toEqual(syllablesOf(clean));
  expect(syllablesOf(clean).join('')).toBe(clean.replaceAll(' ', ''));
});

test.each([
  ['၂ဝ၁ဝခု', ['number ၂ဝ၁ဝ', 'word ခု']],
  ['၁,ဝဝဝကျပ်', ['number ၁,ဝဝဝ', 'word ကျပ်']],
  ['၅ဝန်းကျင်', ['number ၅', 'word ဝန်းကျင်']],
  ['ဘဝ၂ခု', ['word ဘဝ', 'number ၂', 'word ခု']],
  ['နှုန်း၀.၅', ['word နှုန်း', 'number ၀.၅']],
  ['ည၇နာရီ', ['word ည', 'number ၇', 'word နာရီ']],
  ['၀', ['number ၀']],
  ['Appleကို၊', ['foreign Apple', 'word ကို', 'punctuation ၊']],
])('tells letters from digits in %s', (text, expected) => {
  expect(tokens(text)).toEqual(expected);
});

test('only ။ ends a sentence', () => {
  expect(countRange(scan('ငါး၊ ရေ၊ ဆန်။ လာ၏။')).sentences).toBe(2);
});

const block = fc.integer({ min: 0x1000, max: 0x109f }).map((code) => String.fromCharCode(code));
const common = fc.constantFrom(...'ကငဝဥ၀၄၇၁ဿ၏. \u1026\u102e\u102c\u102f\u1031\u1037\u1039\u103a\u103b');
const anyText = fc.string({ unit: fc.oneof(block, common, common), maxLength: 20 });

test("a syllable's key is that of its spelling", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      for (const { start, key } of rowsOf(text)) expect(key).toBe(keyOf(syllableAt(text, start)));
    }),
    SEEDED,
  );
});

test('canonically equal spellings, and ones with invisible characters, have the same syllables', () => {
  fc.assert(
    fc.property(anyText, fc.constantFrom('\u200b', '\u200c', '\ufeff', '\u{e0100}'), (text, invisible) => {
      for (const typed of [text.normalize('NFC'), text.normalize('NFD'), [...text].join(invisible)]) {
        expect(syllablesOf(typed)).toEqual(syllablesOf(text));
      }
    }),
    SEEDED,
  );
});
