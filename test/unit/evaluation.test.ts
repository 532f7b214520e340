import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TshegError } from '../../server/src/errors';
import { isConllu, readConllu } from '../../server/src/features/evaluation/conllu';
import { readCorpus } from '../../server/src/features/evaluation/corpus';
import { evaluate } from '../../server/src/features/evaluation/score';
import { separateWords } from '../../server/src/features/formats';
import { corpusLines, syllableTags } from '../../server/src/features/formats/labelled';

const read = (content: string) => readCorpus(content, 'gold.txt');
const cut = (content: string) => separateWords(read(content), '/');

describe('a corpus', () => {
  test.each([
    ['segmented', 'ཀ་ཁ་ ག་ # ང ། \n'],
    ['saved on Windows', '\ufeffཀ་ཁ་  ག་ # ང །\r\n\r\n'],
    ['tagged', 'ཀ་\tbeg\nཁ་\tend\nག་\tbeg\n#\tbeg\nང\tbeg\n།\tbeg\n'],
    ['tagged inconsistently', 'ཀ་\tend\nཁ་\tmid\nག་\tbeg\n#\tbeg\nང\tbeg\n།\tbeg\n'],
  ])('is read when %s', (_, content) => expect(cut(content)).toBe('ཀ་ཁ་/ག་ ང།\n'));

  test('with a bad tag is refused at its line', () => {
    expect(() => read('ཀ་\tbeg\nཁ་\tedn\n')).toThrow('gold.txt:2:');
    expect(() => read('syllable\ttag\r\nཀ་\tbeg\r\n')).toThrow('gold.txt:1:');
    expect(() => read('ཀ་\tBEG\n')).toThrow('gold.txt:1:');
  });

  test.each(['S,T', 'S;T', '"S"\t"T"', '"S","T"', 'T\tS', 'S\tT\tNOUN', '7\tS\tT'])(
    'of tags whose rows are %j is refused, and not scored as words',
    (row) => {
      const rows = Object.entries({ 'ཀ་': 'beg', 'ཁ་': 'end', 'ག་': 'beg' });
      const content = rows.map(([syllable, tag]) => row.replace('T', tag).replace('S', syllable)).join('\n');
      expect(() => read(content)).toThrow('gold.txt:1: expected a syllable, a tab');
    },
  );

  test.each([' ', '   ', ',', ';'])('in CoNLL-U with %j for its tabs is refused', (separator) => {
    const content = `# text = ཀ་\n${'1 ཀ་ _ NOUN _ _ _ _ _ _'.replaceAll(' ', separator)}\n`;
    expect(isConllu(content)).toBe(true);
    expect(() => readConllu(content, 'gold.txt')).toThrow('gold.txt:2: expected the 10 columns');
  });

  test.each(['ཀ་ཁ་/ག་ ང།', 'ཀ་ཁ་|ག་', 'ཀ་/NOUN ག་/ADP', 'ကျန်းမာခြင်း_သည်'])(
    'with separators, as in %s, is refused',
    (line) => expect(() => read(`\n${line}\n`)).toThrow('gold.txt:2: expected spaces between the words'),
  );

  test('may have a slash, a number or an English tag among its words', () => {
    const content = '1 # ཀ་ / ཁ་ , end , ག་\nཀ་/ཁ་ ག་\nང་ ཅ་\n';
    expect(isConllu(content)).toBe(false);
    expect(cut(content)).toBe('1 ཀ་/ཁ་,end,ག་\nཀ་/ཁ་/ག་\nང་/ཅ་\n');
  });

  test('of any content is read or refused clearly', () => {
    const unit = fc.constantFrom(
      'ཀ',
      '་',
      'ི',
      '#',
      ' ',
      '\t',
      '\n',
      '\r',
      'beg',
      'end',
      '\tbeg\n',
      '།',
      '\ud83d',
      '\u200b',
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (content) => {
        let gold;
        try {
          gold = read(content);
        } catch (error) {
          return void expect(error).toBeInstanceOf(TshegError);
        }
        expect(gold.text.match(/ཀ/gu)).toEqual(content.match(/ཀ/gu));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test.each(Object.entries({ corpus: corpusLines, tags: syllableTags }))(
    'reads back from the %s format',
    (_, write) => {
      const word = fc.constantFrom('ཀ་', 'ཀ་ཁ་', 'ག་ང་ཅ་', 'ཀ་ # ཁ་', 'ཆ ། # ཇ་', 'abc ཉ་', 'ཀ་ # ༢༠ # ཁ་');
      const line = fc.array(word, { minLength: 1 }).map((words) => words.join(' '));
      fc.assert(
        fc.property(fc.array(line, { minLength: 1 }), (lines) => {
          const words = (content: string) => cut(content).split(/[\s/།]+/u);
          expect(words(write(read(lines.join('\n'))))).toEqual(words(lines.join('\n')));
        }),
        { seed: 1 },
      );
    },
  );
});

test('scores count words that are right at both ends', () => {
  const gold = read('ཀ་ཁ་ ག་ ང་ཅ་ཆ་ ༡༢\nཇ་ ཉ་');
  const score = evaluate(gold, read('ཀ་ཁ་ ག་ང་ ཅ་ཆ་ ༡༢\nཇ་ཉ་'), read('ག་ ཇ་ ཉ་'));
  expect(score).toMatchObject({
    sentences: 2,
    words: { gold: 5, predicted: 4, correct: 1 },
    precision: 1 / 4,
    recall: 1 / 5,
    f1: 2 / 9,
    f1Interval: [0, 1 / 3],
    unseen: { words: 2, recall: 1 / 2 },
    tagAccuracy: 5 / 8,
    confusion: { beg: { beg: 3, mid: 0, end: 2 }, mid: { beg: 1, mid: 0, end: 0 }, end: { beg: 0, mid: 0, end: 2 } },
    errors: [
      { gold: 'ག་ ང་ཅ་ཆ་', predicted: 'ག་ང་ ཅ་ཆ་', count: 1 },
      { gold: 'ཇ་ ཉ་', predicted: 'ཇ་ཉ་', count: 1 },
    ],
  });
});
