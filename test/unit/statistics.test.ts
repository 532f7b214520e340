import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countRange, countSelection, sumCounts } from '../../server/src/features/counts';
import { checkSize, MAX_DOCUMENT_LENGTH, MAX_LINE_LENGTH } from '../../server/src/features/limits';
import { markupOf } from '../../server/src/features/markdown';
import { proseOf } from '../../server/src/features/prose';
import { frequenciesCsv, Statistics, wordKey } from '../../server/src/features/statistics';
import { WORD } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';
import { anyText, SEEDED } from './anyText';

function report(text: string) {
  const statistics = new Statistics();
  statistics.add(scan(text));
  return statistics.report();
}

describe('counts', () => {
  test('leave out line breaks and invisible characters, and take an emoji as one', () =>
    expect(countRange(scan('\ufeffཆུ་\u200b 😀\r\n'))).toEqual({ words: 1, syllables: 1, sentences: 1, characters: 5 }));

  test.each([
    ['café ệ', 6],
    ['ဦး', 2],
    ['ऩ क़', 4],
    ['\u0f43\u0f73་', 5],
    ['한글', 2],
    ['ệ'.repeat(3000), 3000],
  ])('of %#: every equal spelling has the same characters, wherever it is cut', (text, characters) => {
    for (const spelling of [text, text.normalize('NFC'), text.normalize('NFD')]) {
      const scanned = scan(spelling);
      expect(sumCounts([countRange(scanned, 0, 1), countRange(scanned, 1)]).characters).toBe(characters);
    }
  });

  test('of two halves add up to the whole', () =>
    fc.assert(
      fc.property(anyText, fc.nat(), (text, place) => {
        const [scanned, middle] = [scan(text), place % (text.length + 1)];
        expect(sumCounts([countRange(scanned, 0, middle), countRange(scanned, middle)])).toEqual(countRange(scanned));
      }),
      SEEDED,
    ));

  test('of a selection have what it touches', () => {
    const scanned = scan('ཆུ་ རྒྱལ་པོས་');
    const particle = scanned.text.indexOf('ས');
    scanned.marks[particle] |= WORD;
    expect(countSelection(scanned, 1, 6)).toMatchObject({ words: 2, syllables: 2, sentences: 1 });
    expect(countSelection(scanned, particle, particle + 2)).toMatchObject({ words: 1, syllables: 1, sentences: 1 });
    expect(countRange(scanned)).toMatchObject({ words: 3, syllables: 3 });
  });
});

describe('statistics', () => {
  test.each([
    ['རྫོང་\u200bཁ༌', 'རྫོང་ཁ'],
    ['སོླབ་་གྲྭ', 'སློབ་གྲྭ'],
    ['ཀཿཐོག་', 'ཀཿཐོག'],
    ['འི་', 'འི'],
    ['ကျန်းမာကုိ', 'ကျန်းမာကို'],
    ['पाानी', 'पानी'],
    ['Cafe\u0301་', 'café'],
  ])('%s is the word %s', (typed, key) => expect(wordKey(typed)).toBe(key));

  test('have the frequencies and the lengths of sentences', () =>
    expect(report('ཆུ་ མེ ཆུ། Tea tea ཆུུ།\nམེ')).toMatchObject({
      distinctWords: 3,
      sentenceLengths: [0, 1, 0, 2],
      frequencies: [
        { word: 'ཆུ', count: 3 },
        { word: 'tea', count: 2 },
        { word: 'མེ', count: 2 },
      ],
    }));

  test('as CSV have two cells a row, and no formula', () => {
    expect(frequenciesCsv(report('=SUM(1,000)').frequencies)).toBe('word,count\n"1,000",1\nsum,1\n');
    fc.assert(
      fc.property(fc.oneof(anyText, fc.string({ unit: 'binary' })), (text) => {
        const rows = frequenciesCsv(report(text).frequencies).split('\n').slice(1, -1);
        for (const row of rows) expect(row).toMatch(/^(?!"?[-=+@\s])([^",]+|"[^"]+"),\d+$/u);
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });
});

describe('Markdown', () => {
  const prose = (text: string) => countRange(proseOf(scan(text), markupOf(text)));

  test.each([
    ['# ཆུ\n\n1. མེ\n- [x] ཤིང', 3],
    ['[ཆུ](https://example.org/a "title") ![མེ](a.png)', 1],
    ['ཆུ `code`\n\n```js\nmore code\n```\n\n    indented', 1],
    ['---\ntitle: A\n---\nཆུ <b class="x">མེ</b> <!-- note -->', 2],
    ['\ufeff# ཆུ\r\n\r\n```\r\ncode\r\n```\r\nམེ\r\n', 2],
    ['```\rcode\r```\rཆུ\r', 1],
    ['| ཆུ | མེ |\n|---|---|\n| 1 | 2 |', 4],
    ['ཆུ[^1]\n\n[^1]: མེ', 2],
  ])('%j has %i words', (text, words) => expect(prose(text).words).toBe(words));

  test.each(['\r\n', '\r'])('is read alike with %j for line ends', (ending) => {
    const text = '---\na: b\n---\nཆུ  \nམེ \n===\n\n```\ncode\n```\n\n| ཆུ | མེ |\n|---|---|\n| 1 | 2 |\n\n***\n[a]: b.c\n';
    expect(prose(text).words).toBe(6);
    expect(prose(text.replaceAll('\n', ending))).toEqual(prose(text));
  });

  test('is read to the end of a very long paragraph', () =>
    expect(prose('[ཆུ](a.b) `some code` མེ\n'.repeat(3000)).words).toBe(6000));

  test.each(['*', '**', '***', '~~'].flatMap((mark) => [...'་༌།၊။'].map((closing) => [closing, mark])))(
    'ends emphasis at %s%s, though the next word follows with no space',
    (closing, mark) => {
      const [first, second, third] = [`ཆུ${closing}`, `མེ${closing}`, 'ཤིང'];
      const marked = `${first}${mark}${second}${mark}${third}`;
      expect(markupOf(marked).map(({ start, end }) => marked.slice(start, end))).toEqual([mark, mark]);
    },
  );

  test('counts marked-up text as it counts the text alone', () =>
    expect(prose('> ཆུ **མེ།** [ཤིང](a.b)')).toEqual(countRange(scan('ཆུ མེ། ཤིང'))));
});

test('a text is refused only past a limit', () => {
  const line = 'a'.repeat(MAX_LINE_LENGTH);
  expect(() => checkSize(`a\r\n${line}\r\n${line}`)).not.toThrow();
  expect(() => checkSize(`a\n${line}a\n`)).toThrow('A line is over the limit');
  expect(() => checkSize('\n'.repeat(MAX_DOCUMENT_LENGTH + 1))).toThrow('The document is over the limit');
});

test('a word is counted with the letter that a fused particle took from it', () => {
  const scanned = scan('མཐས་ མཐའ་');
  scanned.marks[2] |= WORD;
  const statistics = new Statistics();
  statistics.add(scanned);
  expect(statistics.report().frequencies[0]).toEqual({ word: 'མཐའ', count: 2 });
});
