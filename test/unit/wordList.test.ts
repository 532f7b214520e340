import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entryFor } from '../../server/src/features/corrections/entries';
import { withEntries, withoutEntries } from '../../server/src/features/corrections/listText';
import { Document } from '../../server/src/features/document/document';
import { formatWords } from '../../server/src/features/formats';
import { parseWordList } from '../../server/src/features/wordList';
import { KIND_BITS, SYLLABLE_START, UNSURE, WORD } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';

/** Stands in for a model that takes each syllable for a word, and is unsure of all. */
function segment(text: string, wordList) {
  const scanned = scan(text);
  scanned.marks.forEach((mark, offset) => mark & SYLLABLE_START && (scanned.marks[offset] |= WORD | UNSURE));
  wordList.apply(scanned);
  return scanned;
}
const segmenter: any = { reach: async () => 40, segment: async (text, { wordList }) => segment(text, wordList) };

const cut = (list: string, text: string) => formatWords(segment(text, parseWordList(list).wordList));

describe('entries', () => {
  test.each([
    ['join', 'ཀ་ཁ་', 'ག་ཀ་ཁ་ང'],
    ['need no final tsheg', 'ཀ་ཁ', 'ག་ཀ་ཁ་ང'],
    ['may end in a shad', 'ཀ་ཁ།', 'ག་ཀ་ཁ་ང'],
    ['may have comments and blanks', '\ufeff# ག་ཀ\r\n\r\n\t ཀ་ཁ  # a name\r\n', 'ག་ཀ་ཁ་ང'],
  ])('%s', (_, list, text) => {
    expect(cut(list, text)).toBe('ག་/ཀ་ཁ་/ང');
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
  ])('%s', (_, list, text, expected) => expect(cut(list, text)).toBe(expected));

  test('settle the boundaries that they touch, and no others', () => {
    const { marks } = segment('ག་ཀ་ཁ་ང་ཅ', parseWordList('ཀ་ཁ').wordList);
    expect([0, 2, 4, 6, 8].map((offset) => Boolean(marks[offset] & UNSURE))).toEqual([true, false, false, false, true]);
  });
});

test.each(['ཀ་«word»', '«12»', 'ཀ«,» ཁ', 'ཀ«།»ཁ', '«།»', '«ི»', `«${'ཀ་'.repeat(31)}»`])('%s is a bad line', (line) => {
  const list = `# list\r\n${line.replace(/[«»]/g, '')}\r\nག་ང`;
  const expected = { line: 1, start: line.indexOf('«'), end: line.indexOf('»') - 1 };
  expect(parseWordList(list).problems).toMatchObject([expected]);
  expect(cut(list, 'ཀ་ཁ་ག་ང')).toBe('ཀ་/ཁ་/ག་ང');
});

test('any list can be read, reports only its own lines, and changes only boundaries inside runs', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ཀཁ་་ིཿ། #a1\r\n\u200b\u2028\ud83d'), size: 'medium' });
  fc.assert(
    fc.property(text, text, (list, document) => {
      const { wordList, problems } = parseWordList(list);
      const lines = list.split(/\r\n?|\n/);
      for (const { line, start, end } of problems) expect(start < end && end <= lines[line].length).toBe(true);
      const { marks } = segment(document, wordList);
      const fixed = scan(document).marks;
      expect(fixed.every((mark, at) => (marks[at] & mark) === mark && (mark > 0 || marks[at] === 0))).toBe(true);
    }),
    { seed: 3, numRuns: 500 },
  );
});

describe('corrections', () => {
  function entry(kind, list: string, text: string, start: number, end = start) {
    const { wordList } = parseWordList(list);
    const document = new Document(text, segmenter);
    document.reset(wordList);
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
  ])('%s with "%s" at %s', async (kind, list, marked, expected) => {
    const [before, selected, after] = marked.split('‸');
    const end = before.length + (after === undefined ? 0 : selected.length);
    const made = entry(kind, list, marked.replaceAll('‸', ''), before.length, end);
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
      const isSplit = (words) => (segment(text, parseWordList(words).wordList).marks[gap] & KIND_BITS) === WORD;
      const corrected = withEntries(list, [await entry(isSplit(list) ? 'join' : 'split', list, text, gap)]);
      expect(isSplit(corrected)).toBe(!isSplit(list));
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('are added on a line of their own, and only the latest copy is taken back', () => {
    expect(withEntries('ཀ་ཁ་\r\nག', ['ཀ་ཁ་'])).toBe('ཀ་ཁ་\r\nག\r\nཀ་ཁ་\r\n');
    expect(withoutEntries('ཀ་ཁ་\r\nག\r\nཀ་ཁ་ # ours\r\nང', ['ཀ་ཁ་', 'ཅ'])).toBe('ཀ་ཁ་\r\nག\r\nང');
  });
});
