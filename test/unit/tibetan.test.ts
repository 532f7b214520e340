import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { separateWords } from '../../server/src/features/formats';
import { Segmenter } from '../../server/src/features/segmenter';
import { createRuntime } from '../../server/src/inference/runtime';
import { BATCH_ROWS } from '../../server/src/inference/network';
import { tibetan } from '../../server/src/languages/tibetan';
import { describeTags } from '../../server/src/languages/tibetan/descriptions';
import { isParticle, isWellFormed, splitParticle, unfused } from '../../server/src/languages/tibetan/spelling';
import { SYLLABLE_START, tokensOf } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';
import { spellingAt } from '../../server/src/text/syllables';
import { MODELS, segmentAs, segmenter, testTextCases } from '../segmenting';

const SEEDED = { seed: 1, numRuns: 40 };
const vocabulary = readFileSync(join(MODELS, 'tibetan/vocabulary.txt'), 'utf8').split('\n');
const syllables = [...vocabulary.filter((row) => !row.startsWith('+')).slice(0, 150), 'པའི', 'པོས', 'བར', 'མཐར', 'མའོ'];
const syllable = fc.constantFrom(...syllables.map((spelling) => `${spelling}་`));
const run = (minLength: number, more = 30) => fc.string({ unit: syllable, minLength, maxLength: minLength + more });
const messyText = fc.string({
  unit: fc.oneof(syllable, fc.constantFrom(...'ཀཔའརསམང\u0f72\u0f7c\u0fb1\u0f7f\u0f00\u0f35\u200b་། \n༣a(😀')),
  maxLength: 60,
});
const piecesOf = async (text: string) => segmenter.tag(await segmentAs('bo', text));

describe('text as it is typed', () => testTextCases('bo'));

describe('words', () => {
  test.each([
    'རྒྱལ་པོ/ས་/བློན་པོ་/རྣམས་/ལ་/སྨྲས་/སོ།',
    'བླ་མ/འི་/དྲུང་/དུ་/ཕྱིན་/ནས་/ཆོས་/ཞུས།',
    'སེམས་ཅན་/ཐམས་ཅད་/བདེ་བ/ར་/གྱུར་/ཅིག',
    'ནམ་མཁ/འི་/མདོག་/ནི་/སྔོན་པོ/འོ།',
    'ང་/ལ/འང་/དཔེ་ཆ་/ཡོད།',
    // Modern words, which the tagged corpus lacks.
    'སྤྱི་ཚོགས་/ཀྱི་/གནས་སྟངས།',
    'སྤྱི་འཐུས་/ཀྱིས་/གསུངས།',
    'གསར་འགོད་པ་/ཞིག་/གིས་/དྲིས།',
    'འགྲན་བསྡུར་/གྱི་/རྒྱལ་ཁ།',
  ])('finds %s', async (expected) => {
    expect(separateWords(await segmentAs('bo', expected.replaceAll('/', '')), '/')).toBe(expected);
  });

  test('only a particle is cut out of a syllable, and the syllables stay as they were', async () => {
    let cuts = 0;
    await fc.assert(
      fc.asyncProperty(messyText, async (text) => {
        const { marks } = await segmentAs('bo', text);
        expect(marks.map((mark) => mark & SYLLABLE_START)).toEqual(scan(text).marks.map((m) => m & SYLLABLE_START));
        for (const { start, kind } of tokensOf(marks)) {
          if (kind !== 'word' || marks[start] & SYLLABLE_START) continue;
          expect(spellingAt(text, start)).toSatisfy(isParticle);
          cuts++;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(cuts).toBeGreaterThan(0);
  });

  test('a line has the same words and tags wherever a batch ends', async () => {
    await fc.assert(
      fc.asyncProperty(
        run(30),
        fc.integer({ min: BATCH_ROWS / 2 - 28, max: BATCH_ROWS / 2 }),
        async (line, runsBefore) => {
          const before = `${'ཀ། '.repeat(runsBefore)}\n`;
          const shifted = (await piecesOf(before + line)).slice(runsBefore);
          expect(shifted.map((piece) => [piece.start - before.length, piece.labels])).toEqual(
            (await piecesOf(line)).map((piece) => [piece.start, piece.labels]),
          );
        },
      ),
      { seed: 1, numRuns: 8 },
    );
  });

  test('text beyond the reach changes no word and no tag', async () => {
    const { reach } = await segmenter.load(tibetan, tibetan.loadTagger!);
    const [near, wide] = [await segmenter.reach(undefined, tibetan), reach].map((count) => run(count, 0));
    await fc.assert(
      fc.asyncProperty(run(1), near, wide, run(1), async (far, edge, context, middle) => {
        const inMiddle = async (head: string, tail: string) => {
          const passage = await segmentAs('bo', head + middle + tail);
          const isInside = ({ start }: { start: number }) =>
            start >= head.length && start < head.length + middle.length;
          const labels = (await segmenter.tag(passage)).filter(isInside).map((piece) => piece.labels);
          return { marks: passage.marks.subarray(head.length, head.length + middle.length), labels };
        };
        expect((await inMiddle(far + edge, edge + far)).marks).toEqual((await inMiddle(edge, edge)).marks);
        expect(await inMiddle(far + edge + context, context + edge + far)).toEqual(
          await inMiddle(edge + context, context + edge),
        );
      }),
      SEEDED,
    );
  });
});

describe('tags', () => {
  test.each([
    ['རྒྱལ་པོས་ཆོས་བསྟན་ཏོ།', 'NOUN ADP NOUN VERB PART'],
    ['མི་དེ་མི་འགྲོ།', 'NOUN DET PART VERB'],
    ['ཡུལ་ནས་སོང་ནས།', 'NOUN ADP VERB SCONJ'],
    ['ལོ་ ༢༠༡༣ ནས་བཟུང་།', 'NOUN ADP VERB'],
  ])('%s is %s', async (text, tags) => {
    expect((await piecesOf(text)).map(({ labels }) => labels.upos).join(' ')).toBe(tags);
  });

  test('every word of any text is one piece', async () => {
    await fc.assert(
      fc.asyncProperty(messyText, async (text) => {
        const passage = await segmentAs('bo', text);
        const words = tokensOf(passage.marks).filter(({ kind }) => kind === 'word');
        const labels = { upos: expect.any(String), xpos: expect.any(String) };
        expect(await segmenter.tag(passage)).toEqual(words.map(({ start, end }) => ({ start, end, labels })));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([
    ['ADP', 'case.gen', 'Case particle: genitive (of)'],
    ['VERB', 'v.past.v.pres', 'Verb: past or present'],
    ['VERB', 'n.v.fut', 'Verb: used as a noun, future'],
    ['AUX', 'v.cop.neg', 'Auxiliary: copula, negative'],
    ['NOUN', 'n.count', 'Noun'],
  ])('describes %s %s', (upos, xpos, words) => expect(describeTags({ upos, xpos })).toBe(words));
});

describe('spelling', () => {
  test.each(['བསྒྲུབས', 'པའི', 'པའིའོ', 'བེའུར', 'མཁའ', 'གྱུརད', 'ཧུའེན', 'པདྨ'])('allows %s', (spelling) =>
    expect(isWellFormed(spelling)).toBe(true),
  );
  test.each(['ཡོདཔ', 'བཀྲཤིས', 'གཀ', 'ཡོདའི'])('refuses %s', (spelling) => expect(isWellFormed(spelling)).toBe(false));

  test.each([
    ['མཐར', 'མཐའ'],
    ['དགས', 'དགའ'],
    ['པོའི', 'པོ'],
    ['ལའང', 'ལ'],
    ['ལགས', undefined],
    ['ས', undefined],
  ])('without its particle, %s is %s', (spelling, host) => {
    const parts = splitParticle(spelling);
    expect(parts && unfused(parts.host)).toBe(host);
  });
});

describe('detection', () => {
  const TIBETAN = 'དེ་ནས་རྒྱལ་པོས་བློན་པོ་རྣམས་ལ་འདི་སྐད་ཅེས་སྨྲས་སོ། །';
  const MODERN = 'ཁོང་ཚོ་སང་ཉིན་སློབ་གྲྭར་འགྲོ་གི་ཡོད་པ་རེད།';
  const DZONGKHA = 'སློབ་ཕྲུག་ཚུ་གིས་རྫོང་ཁ་ལྷབ་དོ་ཡོདཔ་ཨིན།';
  const NEITHER = ['བཀྲ་ཤིས་བདེ་ལེགས།', 'ཨོཾ་མ་ཎི་པདྨེ་ཧཱུྃ།', 'ཞབས་དྲུང་ངག་དབང་རྣམ་རྒྱལ།', 'སངས་རྒྱས་ལ་སྐྱབས་སུ་མཆིའོ།'];

  async function lastLanguage(...lines: string[]) {
    const text = lines.join('\n');
    return (await segmenter.detect(scan(text))).at(tibetan.script, text.length - 1)?.code;
  }

  test.each([
    [[DZONGKHA, TIBETAN], 'bo'],
    [[DZONGKHA, MODERN], 'bo'],
    [[TIBETAN, DZONGKHA], 'dz'],
  ])('a clear line differs from the one above', async (lines, code) => expect(await lastLanguage(...lines)).toBe(code));

  test.each(NEITHER.slice(0, 3))('%s alone is Dzongkha', async (line) => expect(await lastLanguage(line)).toBe('dz'));

  test.each(NEITHER)('%s follows the line above', async (line) => {
    const codes = [await lastLanguage(DZONGKHA, line), await lastLanguage(TIBETAN, line)];
    expect(codes).toEqual(['dz', 'bo']);
  });

  test.each([
    [DZONGKHA, DZONGKHA, 'dz'],
    [TIBETAN, MODERN, 'bo'],
    [DZONGKHA, MODERN, 'dz bo'],
    [TIBETAN, DZONGKHA, 'bo dz'],
  ])('typing a line changes its language once at most', async (above, line, expected) => {
    const codes = [];
    for (let typed = 1; typed <= line.length; typed++) codes.push(await lastLanguage(above, line.slice(0, typed)));
    expect(codes.filter((code, index) => code !== codes[index - 1]).join(' ')).toBe(expected);
  });

  test('no Tibetan network loads for Dzongkha', async () => {
    const runtime = createRuntime();
    let opened = 0;
    const open = (model: Uint8Array) => (opened++, runtime.open(model));
    const fresh = new Segmenter({ modelsDirectory: MODELS, runtime: { open } });
    await fresh.segment(DZONGKHA);
    expect(opened).toBe(1);
    await fresh.segment(TIBETAN);
    expect(opened).toBe(2);
  });
});
