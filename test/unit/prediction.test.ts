import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kneserNey } from '../../models/training/language-model/kneserNey';
import { frequencyClasses } from '../../models/training/language-model/network';
import { boostsOf, tuned } from '../../models/training/language-model/paperModels';
import { openShipped, languageOf } from '../../models/training/language-model/measureShipped';
import { spell } from '../../server/src/features/prediction/closing';
import { complete } from '../../server/src/features/prediction/completions';
import { surroundingsOf } from '../../server/src/features/prediction/place';
import { rankFixes } from '../../server/src/features/prediction/rankFixes';
import { findSlips } from '../../server/src/features/slips';
import { parseWordList } from '../../server/src/features/wordList';
import { Encoder } from '../../server/src/languages/prediction/encoder';
import { NgramTable } from '../../server/src/languages/prediction/ngramTable';
import { scoreText } from '../../server/src/languages/prediction/scoring';
import { segmentAs, segmenter } from '../segmenting';

const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
const PIECES = ['ང་', 'རྒྱལ་', 'ཁབ་', 'ཀྵྞཱི་', 'ཛྷཱུ་', 'ཀ', '\u0f72', '་', '། ', ' ', '\n', '༡༢', 'ab', 'ཿ', '\u200b', '😀'];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));

describe('every distribution sums to one', () => {
  const SIZE = 7;
  const symbols = (minLength: number) =>
    fc.array(fc.nat(SIZE - 1), { minLength, maxLength: 200 }).map((values) => Int32Array.from(values));

  test('an n-gram table, whole, pruned or read from its file', () => {
    const orders = fc.constantFrom([1, 1, 1], [1, 1, 2, 2]);
    const property = fc.property(symbols(20), symbols(0), orders, (text, history, leastCounts) => {
      const table = kneserNey(text, SIZE, leastCounts);
      for (const own of [table, NgramTable.read(table.toFile(), SIZE)]) {
        const next = new Float32Array(SIZE);
        own.predict(history, history.length, next);
        expect(sum(next)).toBeCloseTo(1, 5);
        expect(Math.min(...next)).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test("the paper's tuning, which as printed does not", () => {
    const next = Float32Array.of(0.4, 0.3, 0.15, 0.1, 0.05);
    const verbs = { classes: Int32Array.of(0, 1, 1, 2, 2), isVerb: [false, true, false, true, true] };
    const [{ ofClass, total }] = boostsOf(next, verbs, [0.08]);
    const all = (asPrinted: boolean) =>
      next.map((probability, symbol) => tuned(probability, ofClass[verbs.classes[symbol]], total, 0.1, asPrinted));
    expect(sum(all(false))).toBeCloseTo(1, 6);
    // Two verbs pass, and each is two thirds of its class.
    expect(sum(all(true))).toBeCloseTo(1 + 0.1 * (1.5 + 1.5), 6);
  });

  test.each(['dz', 'bo'])('the shipped network and mixture of %s', async (code) => {
    const model = await openShipped(code);
    const property = fc.asyncProperty(texts, async (text) => {
      const history = Int32Array.from(new Encoder(model.vocabulary).encode(text));
      const { next } = await model.network.read(history);
      expect(sum(next)).toBeCloseTo(1, 4);
      expect(sum(model.distribution(history, history.length, next))).toBeCloseTo(1, 4);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

test('an n-gram table reads its whole context', () => {
  const table = kneserNey(Int32Array.from('012314'.repeat(9), Number), 5, [1, 1, 1]);
  const after = (...history: number[]) => {
    const next = new Float32Array(5);
    table.predict(Int32Array.from(history), history.length, next);
    return next.indexOf(Math.max(...next));
  };
  expect([after(0, 1), after(3, 1)]).toEqual([2, 4]);
});

test('a table in the older format is refused', () => {
  const file = Buffer.concat([Buffer.from(Int32Array.of(1, 1, 7).buffer), Buffer.from([1, 0, 0, 0, 9])]);
  expect(() => NgramTable.read(file, 5)).toThrow('train it again');
});

test.each(['dz', 'bo'])('the network of %s reads a symbol alike, whatever else is in the batch', async (code) => {
  const { network } = await openShipped(code);
  const step = await network.read(Int32Array.of(5, 9));
  const [, batched] = await network.branch([700, 30, 2], [step, step, step]);
  const whole = await network.read(Int32Array.of(5, 9, 30));
  expect(batched.state).toEqual(whole.state);
  expect(batched.next[1]).toBeCloseTo(whole.next[1], 6);
});

test('classes share the tokens out by frequency', () => {
  expect([...frequencyClasses(Float64Array.of(5, 60, 20, 10, 5), 3)]).toEqual([2, 0, 1, 2, 2]);
});

test.each([
  ['ཁབ', 0.1, '', 'ཁབ་'],
  ['ཨིན', 0.9, '', 'ཨིན'],
  ['ཨིན', 0.9, 'ང་', 'ཨིན་'],
  ['ཁབ', 0.1, '།', 'ཁབ'],
  ['ཁབ', 0.1, '་ནང', 'ཁབ'],
  ['སོང', 0.9, '', 'སོང་'],
  ['སོང', 0.1, '།', 'སོང་'],
  ['ཨཱཿ', 0.1, '', 'ཨཱཿ'],
])('the tsheg of %s, bare with probability %d, before "%s"', (spelling, bare, after, expected) => {
  expect(spell([{ spelling, bare }], after)).toBe(expected);
});

describe('completions', () => {
  /** ‸ marks the cursor. */
  async function at(marked: string, code = 'dz', words?: string) {
    const [before, after = ''] = marked.split('‸');
    const wordList = words === undefined ? undefined : parseWordList(words).wordList;
    return complete({ before, after }, { segmenter, language: languageOf(code), wordList });
  }
  const wordsAt = async (...args: Parameters<typeof at>) => (await at(...args)).map(({ word }) => word);

  test.each([
    ['dz', 'འབྲུག་རྒྱལ་ཁབ་ནང་', 'ལུ་'],
    ['dz', 'ང་བཅས་ཀྱིས་ དཀའ་', 'ངལ་'],
    ['bo', 'ང་ཚོས་དཀའ་ང', 'ངལ་'],
  ])('%s: %s goes on with %s', async (code, before, expected) => {
    expect((await wordsAt(before, code)).slice(0, 2).some((word) => word.startsWith(expected))).toBe(true);
  });

  test('a sure word is given whole', async () => {
    expect((await wordsAt('ཁོང་ལུ་ དཀ')).slice(0, 3)).toContain('དཀའ་ངལ་');
  });

  test('a name is learned from the document, above the cursor or below it, but a slip is not', async () => {
    const name = 'ཁོ་ ཛྷཱུ་ཀྵྞཱི་ ལུ་འགྱོ་ཡི། ཀཀཀཀ་ཨིན།';
    expect(await wordsAt('མོ་ ཛྷཱུ་')).not.toContain('ཀྵྞཱི་');
    expect((await wordsAt(`${name}\nམོ་ ཛྷཱུ་`))[0]).toMatch(/^ཀྵྞཱི་/u);
    expect((await wordsAt(`མོ་ ཛྷཱུ་‸\n${name}`))[0]).toMatch(/^ཀྵྞཱི་/u);
    expect(await wordsAt(`${name}\nཀཀཀ`)).toEqual([]);
  });

  test("the corpus's slips are not offered, but a common name that breaks the rules is", async () => {
    expect(await wordsAt('ཚ\u0fab')).toEqual([]);
    expect((await wordsAt('ཀརྨ'))[0]).toMatch(/^ཀརྨ་/u);
  });

  test('a word of the list is completed from any of its syllables', async () => {
    const list = 'ཛྷཱུ་ཀྵྞཱི་གླིང\n';
    expect((await wordsAt('མོ་ ཛྷ', 'dz', list))[0]).toBe('ཛྷཱུ་ཀྵྞཱི་གླིང་');
    expect((await wordsAt('མོ་ཛྷཱུ་', 'dz', list))[0]).toBe('ཀྵྞཱི་གླིང་');
  });

  test('a syllable that ends a sentence can still take its tsheg', async () => {
    expect(await wordsAt('ཁོ་ལོག་ནུག')).toContain('ནུག་');
  });

  test.each([
    ['ང་འགྱོ་དོ།', true],
    ['ང་འགྱོ་དོ།\u200b', true],
    ['སྤྱི་ལོ་༢༠༢༠', true],
    ['སྤྱི་ལོ་ 2020', true],
    ['ང་ BBS', true],
    ['སྤྱི་ལོ་༢༠༢༠ ', false],
    ['སྤྱི་ལོ་༢༠༢༠་', false],
    ['ང་འགྱོ་ནུག །', false],
    ['ང་༼', false],
  ])('a space comes first after %j: %s', async (before, isSpaced) => {
    expect(new Set((await at(before)).map(({ text }) => text.startsWith(' ')))).toEqual(new Set([isSpaced]));
  });

  test('nothing goes inside a stack', async () => {
    expect(await at('ང་ཀ‸ྱི')).toEqual([]);
  });

  test.each(['ཁོང་ལུ་ དཀ', 'ཁོང་ལུ་ དཀའ་', 'ཁོང་ལུ་དཀའ་ང'])(
    'with a word list, those of %s sum to at most one',
    async (before) => {
      const found = await at(before, 'dz', 'དཀའ་ངོ་\nལུ་དཀའ་ངེ་\nཁོང་ལུ་དཀའ་ངུ་\n');
      expect(sum(found.map(({ probability }) => probability))).toBeLessThan(1.00001);
      expect(found.some(({ word }) => word.endsWith('ངོ་'))).toBe(true);
    },
  );

  test('other ways to type the same text get the same', async () => {
    const texts = async (before: string) => (await at(before)).map(({ text }) => text);
    expect(await texts('\ufeffཁོོ་\u200bགིས༌ ས\u200dློ')).toEqual(await texts('ཁོ་གིས་ སློ'));
  });

  test('in any text they are distinct, in order, and only add to what is typed', async () => {
    const property = fc.asyncProperty(texts, texts, async (before, after) => {
      const found = await at(`${before}‸${after}`);
      expect(new Set(found.map(({ text }) => text)).size).toBe(found.length);
      found.forEach(({ text, word, probability }, index) => {
        expect(text).toMatch(/^ ?[\u0f35-\u0fbc\u0f0b]+$/u);
        expect((before + text).endsWith(word)).toBe(true);
        expect(probability).toBeLessThanOrEqual(found[index - 1]?.probability ?? 1);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('they do not depend on the requests before', async () => {
    const text = 'ང་བཅས་ཀྱི་རྒྱལ་ཁབ་ནང་ སློབ་གྲྭ་དང་སྨན་ཁང་ལེ་ཤ་ཡོད། '.repeat(3);
    const typed = [];
    for (let end = text.length - 20; end < text.length; end++) typed.push(await wordsAt(text.slice(0, end)));
    for (let end = text.length - 1; end >= text.length - 20; end--) {
      await wordsAt('ཁོ་');
      expect(await wordsAt(text.slice(0, end))).toEqual(typed.pop());
    }
  });

  test('the limits of the context cut no syllable', () => {
    expect(surroundingsOf('ཀླུ་མོ་ང་ཁོ་གླུ་', { start: 9, end: 9 }, { before: 7, after: 5 })).toEqual({
      before: '་མོ་ང་',
      after: 'ཁོ་',
    });
  });
});

test('a score prefers sense to a shuffle, and a shuffle to unknown syllables', async () => {
  const model = await openShipped('dz');
  const scores: number[] = [];
  for (const text of ['ཁོ་སློབ་དཔོན་ཨིན།', 'དཔོན་ཨིན་ཁོ་སློབ།', 'ཁོ་ཀཀཀཀ་ཁཁཁཁ་ཨིན།']) {
    scores.push((await scoreText(model, text)).logProbability);
  }
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

test.each([
  ['ཁོ་སློབདཔོན་ཨིན།', 'སློབ་དཔོན'],
  ['འབྲུག་རྒྱལ་ཁབབ་ནང་ལུ་', 'ཁབ'],
  ['ཁོ་ ཤེས་རིག་ལྷན་ཁབག་ནང་', 'ཁག'],
])('the first fix of %s is %s', async (text, expected) => {
  const [slip] = await findSlips(await segmentAs('dz', text), segmenter);
  expect((await rankFixes(text, slip, languageOf('dz'), segmenter))[0].text).toBe(expected);
});
