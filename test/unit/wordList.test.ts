import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { entryFor } from '../../server/src/features/corrections/entries';
import { withEntries, withoutEntries } from '../../server/src/features/corrections/listText';
import { Document } from '../../server/src/features/document/document';
import { remainsOf } from '../../server/src/features/corrections/fusedWords';
import { separateWords } from '../../server/src/features/formats';
import { parseWordList } from '../../server/src/features/wordList';
import { KIND_BITS, tokenEnd, UNSURE, WORD } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';
import { countingSegmenter } from './edits';
import { LANGUAGES } from './madeUpLanguages';

vi.mock('../../server/src/languages', () => import('./madeUpLanguages'));

// These models take each syllable for a word. The second also cuts off a final འི.
const [PLAIN, FUSING] = LANGUAGES;
const segmenter = countingSegmenter();

const segment = (list: string, text: string, language = PLAIN) =>
  segmenter.segment(text, { wordList: parseWordList(list).wordList, language });
const cut = async (list: string, text: string, language?) => separateWords(await segment(list, text, language), '/');

describe('entries', () => {
  test.each([
    ['join', 'ཀ་ཁ་', 'ག་ཀ་ཁ་ང'],
    ['need no final tsheg', 'ཀ་ཁ', 'ག་ཀ་ཁ་ང'],
    ['may end in a shad', 'ཀ་ཁ།', 'ག་ཀ་ཁ་ང'],
    ['may have comments and blanks', '\ufeff# ག་ཀ\r\n\r\n\t ཀ་ཁ  # a name\r\n', 'ག་ཀ་ཁ་ང'],
  ])('%s', async (_, list, text) => {
    expect(await cut(list, text)).toBe('ག་/ཀ་ཁ་/ང');
    expect(parseWordList(list).problems).toEqual([]);
  });

  test.each([
    ['match any spelling', 'ཀི་ཁ', 'ཀིི༌\u200bཁ་ང', 'ཀིི༌\u200bཁ་/ང'],
    ['do not cross a space', 'ཀ་ཁ', 'ཀ་ ཁ', 'ཀ་ ཁ'],
    ['prescribe splits', 'ཀ་ཁ ག་ང', 'ཀ་ཁ་ག་ང', 'ཀ་ཁ་/ག་ང'],
    ['the longest wins', 'ཀ་ཁ་ག\nཁ ག', 'ཀ་ཁ་ག', 'ཀ་ཁ་ག'],
    ['then the latest', 'ཀ་ཁ\nཁ་ག', 'ཀ་ཁ་ག', 'ཀ་/ཁ་ག'],
    ['in either order', 'ཁ་ག\nཀ་ཁ', 'ཀ་ཁ་ག', 'ཀ་ཁ་/ག'],
    ['and replaces its like', 'ཀ་ཁ\nཀ ཁ', 'ཀ་ཁ', 'ཀ་/ཁ'],
  ])('%s', async (_, list, text, expected) => expect(await cut(list, text)).toBe(expected));

  test.each([
    ['take back a cut', 'པོའི', 'ཀ་པོའི་ཁ', 'ཀ་/པོའི་/ཁ'],
    ['prescribe a cut, however it is typed', 'ཀ་པོ+ས', 'ཀ་པོོས་ཁ', 'ཀ་པོོ/ས་/ཁ'],
    ['prescribe two', 'པ+འི+འོ', 'པའིའོ', 'པ/འི/འོ'],
    ['match before a particle', 'ཀ་པོ', 'ཀ་པོའི་ཁ', 'ཀ་པོ/འི་/ཁ'],
    ['also where it took a letter', 'ཀ་མཐའ', 'ཀ་མཐའི', 'ཀ་མཐ/འི'],
    ['but not before any other ending', 'ཀ་པོ', 'ཀ་པོས', 'ཀ་/པོས'],
    ['follow the latest', 'པོ+ས\nཀ་པོས\nཀ པོ+ས', 'ཀ་པོས', 'ཀ་/པོ/ས'],
  ])('inside a syllable %s', async (_, list, text, expected) => expect(await cut(list, text, FUSING)).toBe(expected));

  test('cut no syllable of a language that has no fused words', async () => {
    expect(await cut('ཀ་པོ+ས', 'ཀ་པོས')).toBe('ཀ་པོས');
  });

  test('need no tsheg in a script without one', async () => {
    expect(await cut('ကာခါ ဂါ\nငါ+ဇာမာ', 'ကာခါဂါငါဇာမာ')).toBe('ကာခါ/ဂါ/ငါ/ဇာမာ');
  });

  test('give the parts of a word that stands between spaces, and never cut it', async () => {
    const list = 'विद्यालय = विद्या + आलय\nघर मा\nमेक्सिको\nनेपाल\nसूर्योदय = सूर्य+उदय\nसूर्योदय';
    const { wordList, problems } = parseWordList(list);
    const words = ['विद्\u200dयालय', 'घरमा', 'मेक्सिको', 'सूर्योदय', 'पानी'];
    const parts = [['विद्या', 'आलय'], ['घर', 'मा'], ['मेक्सिको'], ['सूर्योदय'], undefined];
    expect([problems, words.map((word) => wordList.partsOf(word))]).toEqual([[], parts]);
    expect(wordList.compoundOf(['विद्या', 'आलय'])).toBe('विद्यालय');
    expect(await cut(list, 'नेपालमा छ')).toBe('नेपालमा छ');
  });

  test('are found by their first letters, the latest first', () => {
    const { wordList } = parseWordList('ཀ་ཁ་ ག་ཀ་\n# ཀ་ང་\nང་ ཀ་ག་');
    expect(wordList.wordsStartingWith('ཀ་', 5)).toEqual(['ཀ་ག་', 'ཀ་ཁ་']);
  });

  test('settle the boundaries that they touch, and no others', async () => {
    const { marks } = await segment('ཀ་ཁ', 'ག་ཀ་ཁ་ང་ཅ');
    expect([0, 2, 4, 6, 8].map((offset) => Boolean(marks[offset] & UNSURE))).toEqual([true, false, false, false, true]);
  });
});

test.each([
  'ཀ་«word»',
  '«12»',
  'ཀ«,» ཁ',
  'ཀ«།»ཁ',
  '«།»',
  '«ི»',
  '«+»ཀ',
  'ཀ«+»ི',
  '«घर = घ+»',
  '«घर = a+b»',
  `«${'ཀ་'.repeat(31)}»`,
])('%s is a bad line', async (line) => {
  const list = `# list\r\n${line.replace(/[«»]/g, '')}\r\nག་ང`;
  const expected = { line: 1, start: line.indexOf('«'), end: line.indexOf('»') - 1 };
  expect(parseWordList(list).problems).toMatchObject([expected]);
  expect(await cut(list, 'ཀ་ཁ་ག་ང')).toBe('ཀ་/ཁ་/ག་ང');
});

test('any list can be read, reports only its own lines, and changes only boundaries inside runs', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ཀཁ་་ིཿ། #+=घिကာa1\r\n\u200b\u2028\ud83d'), size: 'medium' });
  await fc.assert(
    fc.asyncProperty(text, text, async (list, document) => {
      const { problems } = parseWordList(list);
      const lines = list.split(/\r\n?|\n/);
      for (const { line, start, end } of problems) expect(start < end && end <= lines[line].length).toBe(true);
      const { marks } = await segment(list, document.replace(/घ/g, ''));
      const fixed = scan(document.replace(/घ/g, '')).marks;
      expect(fixed.every((mark, at) => (marks[at] & mark) === mark && (mark > 0 || marks[at] === 0))).toBe(true);
    }),
    { seed: 3, numRuns: 500 },
  );
});

describe('corrections', () => {
  function entry(kind, list: string, text: string, start: number, end = start, language = PLAIN) {
    const { wordList } = parseWordList(list);
    const document = new Document(text, segmenter);
    document.reset(wordList);
    document.choose(language);
    return entryFor(document.revision, kind, { start, end }, wordList);
  }

  test.each([
    ['join', '', 'ཀ་‸ཁ་ག', 'ཀ་ཁ་'],
    ['join', '', 'ཀ་ཁ‸', 'ཀ་ཁ་'],
    ['join', '', 'ང་‸ཀིི་ཁ་ག‸་ང', 'ཀི་ཁ་ག་'],
    ['join', 'ཀ་ཁ', 'ཀ་ཁ‸་ག', 'ཀ་ཁ་ག་'],
    ['split', 'ཀ་ཁ་ག', 'ཀ་‸ཁ་ག', 'ཀ་ ཁ་ག་'],
    ['split', 'ཀ་ཁ་ག', 'ཀ་‸ཁ་‸ག', 'ཀ་ ཁ་ ག་'],
    ['split', 'ཀ་ཁ ག་ང', 'ཀ་‸ཁ་ག་ང', 'ཀ་ ཁ་ ག་ང་'],
    ['join', '', 'ཀ་‸ ཁ', /between two words/],
    ['join', '', '‸ཀ་ཁ། ག‸', /between two words/],
    ['join', '', `‸${'ཀ་'.repeat(31)}‸`, /at most 30/],
    ['split', '', 'ཀ‸་ཁ', /two or more syllables/],
    ['join', '', 'ဒီကာ‸ခါဂါ', 'ကာခါ'],
    ['split', 'ကာခါဂါ', 'ကာခါ‸ဂါ', 'ကာခါ ဂါ'],
    ['split', '', 'नेपा‸ल छ', /Split Compound/],
    ['split', '', 'नेपा‸ल है', /words that Tsheg has found/],
    ['join', '', 'ཀ་པོ‸འི་ཁ', 'པོའི་', FUSING],
    ['join', '', 'ཀ་‸པོའི་ཁ', 'ཀ་པོ+འི་', FUSING],
    ['join', '', 'ཀ་པོའི་‸ཁ', 'པོ+འི་ཁ་', FUSING],
    ['split', '', 'ཀ་‸པོས་ཁ', 'པོ+ས་', FUSING],
    ['split', 'ཀ་པོས', 'ཀ་པོ‸ས་ཁ', 'ཀ་པོ+ས་', FUSING],
    ['split', 'ཀ་པོས', 'ཀ་པོས‸་ཁ', 'ཀ་ པོས་', FUSING],
    ['split', '', 'ཀ་པོ‸ད་ཁ', /two or more syllables/, FUSING],
  ])('%s with "%s" at %s', async (kind, list, marked, expected, language = PLAIN) => {
    const [before, selected, after] = marked.split('‸');
    const end = before.length + (after === undefined ? 0 : selected.length);
    const made = entry(kind, list, marked.replaceAll('‸', ''), before.length, end, language);
    if (typeof expected === 'string') expect(await made).toBe(expected);
    else await expect(made).rejects.toThrow(expected);
  });

  test('always change the boundary, whatever the list holds', async () => {
    const run = (ends: string[], maxLength: number) =>
      fc
        .array(fc.tuple(fc.constantFrom('ཀ', 'ཁ'), fc.constantFrom(...ends)), { minLength: 2, maxLength })
        .map((syllables) => syllables.flat().join(''));
    const lists = fc.array(run(['་', ' '], 5)).map((lines) => lines.join('\n'));
    const property = fc.asyncProperty(lists, run(['་'], 12), fc.nat(), async (list, text, pick) => {
      const gap = 2 + 2 * (pick % (text.length / 2 - 1));
      const isSplit = async (words) => ((await segment(words, text)).marks[gap] & KIND_BITS) === WORD;
      const corrected = withEntries(list, [await entry((await isSplit(list)) ? 'join' : 'split', list, text, gap)]);
      expect(await isSplit(corrected)).toBe(!(await isSplit(list)));
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('are added on a line of their own, and only the latest copy is taken back', () => {
    expect(withEntries('ཀ་ཁ་\r\nག', ['ཀ་ཁ་'])).toBe('ཀ་ཁ་\r\nག\r\nཀ་ཁ་\r\n');
    expect(withoutEntries('ཀ་ཁ་\r\nག\r\nཀ་ཁ་ # ours\r\nང', ['ཀ་ཁ་', 'ཅ'])).toBe('ཀ་ཁ་\r\nག\r\nང');
  });
});

test.each([
  ['པོ', 'འི་', '་'],
  ['མཐ', 'ས་', 'འ་'],
  ['པོ', 'ས', ''],
  ['པོ', 'འི་ཁ་', '་'],
])('deleting the particle of %s+%s leaves "%s"', async (host, particle, remains) => {
  const segmented = await segment(`${host}+${particle}`, `ཀ་${host}${particle}`, FUSING);
  const start = 2 + host.length;
  expect(remainsOf(segmented, start, tokenEnd(segmented.marks, start), FUSING.fusion!)).toBe(remains);
});
