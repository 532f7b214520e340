import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  FORMAT_NAMES,
  formatsFor,
  formatterFor,
  removeHints,
  type FormatName,
} from '../../server/src/features/formats';
import { addHints } from '../../server/src/features/formats/hints';
import { syllableTags } from '../../server/src/features/formats/labelled';
import { separateWords } from '../../server/src/features/formats/separators';
import { linesOf } from '../../server/src/features/lines';
import { LANGUAGES } from '../../server/src/languages';
import { tokensOf, WORD } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';
import { segmenter } from '../segmenting';
import { anyText, SEEDED } from './anyText';

/** A bar starts a word. */
function cut(marked: string) {
  const scanned = scan(marked.replaceAll('|', ''));
  [...marked.matchAll(/\|/gu)].forEach(({ index }, before) => (scanned.marks[index - before] |= WORD));
  return scanned;
}

async function format(name: FormatName, text: string, separator = '/') {
  return (await formatterFor(name, { separator, segmenter })(await segmenter.segment(text))).toString();
}

const forAnyText = (check: (text: string) => Promise<void>) => fc.assert(fc.asyncProperty(anyText, check), SEEDED);

describe('separators', () => {
  test.each([
    ['ཆུ་|མེ་ ཤིང་།', '/', 'ཆུ་/མེ་ ཤིང་།'],
    ['ཆུ་tea(མེ)', ' | ', 'ཆུ་ | tea(མེ)'],
    ['རྒྱལ་པོ|ས་', '/', 'རྒྱལ་པོ/ས་'],
    ['ཆུ་|མེ་ ཤིང་།', ' ', 'ཆུ་ མེ་  ཤིང་།'],
    ['ရေ|သည် ရေ', ' ', 'ရေ သည်  ရေ'],
    ['  ཆུ་ \nhot tea, पानी छ', ' ', '  ཆུ་ \nhot tea, पानी छ'],
  ])('%j with %j', (marked, separator, expected) => expect(separateWords(cut(marked), separator)).toBe(expected));

  test('add nothing else and lose nothing', () =>
    forAnyText(async (text) => {
      expect((await format('text', text, '¦')).replaceAll('¦', '')).toBe(text);
    }));
});

describe('hints', () => {
  const shown = (text: string) => text.replaceAll('\u200b', '<').replaceAll('\u2060', '=');

  test.each([
    ['རྫོང་ཁ་|ལུ་ ཆུ།', 'རྫོང་=ཁ་<ལུ་ ཆུ།'],
    ['རྒྱལ་པོ|ས་|ཆུ', 'རྒྱལ་=པོས་<ཆུ'],
    ['ཀཿཐོག', 'ཀཿ=ཐོག'],
    ['རྫོང་\u200bཁ་', 'རྫོང་=ཁ་'],
    ['ကျန်းမာ|သည်', 'ကျ=န်း=မာ<သ=ည်'],
    ['မင်္ဂလာ|သိပ္ပံ|မုဟမ္မဒ်', 'မင်္ဂ=လာ<သိပ္ပံ<မု=ဟမ္မဒ်'],
    ['၅ဝဝ', '၅=ဝ=ဝ'],
    ['पानी छ tea', 'पानी छ tea'],
  ])('%s', (marked, expected) => expect(shown(addHints(cut(marked)))).toBe(expected));

  test("are removed, but not another script's own", () =>
    expect(shown(removeHints('ཆུ་\u200bမာ\u2060\u200bसा a\u200bb ก\u200bก'))).toBe('ཆུ་မာसा a<b ก<ก'));

  test('come off again, and are not doubled', () =>
    forAnyText(async (text) => {
      const hinted = await format('hints', text);
      expect(removeHints(hinted)).toBe(removeHints(text));
      expect(await format('hints', hinted)).toBe(hinted);
    }));
});

test('JSON has the tokens of each line', () =>
  forAnyText(async (text) => {
    const { marks } = await segmenter.segment(text);
    const expected = linesOf(text).map(({ start, text: line }) => ({
      tokens: tokensOf(marks.subarray(start, start + line.length)),
    }));
    expect(linesOf(await format('json', text)).map((line) => JSON.parse(line.text))).toEqual(expected);
  }));

test("tags give each syllable's place in its word", () =>
  expect(syllableTags(cut('ཀ་ཁ་ག་|ང་ ཅ།\nཆ'))).toBe(
    'ཀ་\tbeg\nཁ་\tmid\nག་\tend\nང་\tbeg\n#\tbeg\nཅ\tbeg\n།\tbeg\n\nཆ\tbeg\n\n',
  ));

test('each row of CoNLL-U has ten columns, none empty', () =>
  forAnyText(async (text) => {
    const rows = (await format('conllu', text)).split('\n').filter((row) => /^[^#]/u.test(row));
    for (const row of rows) expect(row).toMatch(/^\d+(\t[^\t]+){9}$/u);
  }));

test.each(FORMAT_NAMES)('%s writes nothing for no text', async (name) => expect(await format(name, '')).toBe(''));

test('a language is offered only the formats that suit it', () => {
  const offered = (name: FormatName) =>
    LANGUAGES.filter((own) => formatsFor(own).includes(name)).map(({ code }) => code);
  expect(offered('stems')).toEqual(['my']);
  expect(offered('hints')).not.toContain('ne');
  expect(offered('text')).toHaveLength(LANGUAGES.length);
});
