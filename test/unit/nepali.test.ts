import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadCompounder, nepali } from '../../server/src/languages/nepali';
import { JointCompounder, LONGEST_WORD } from '../../server/src/languages/nepali/compounder';
import { editLeft, editRight } from '../../server/src/languages/nepali/edits';
import { EncoderDecoder, SYMBOLS, targetOf } from '../../server/src/languages/nepali/encoderDecoder';
import { toLetters, toSounds } from '../../server/src/languages/nepali/sounds';
import { normalWord, syllablesOf } from '../../server/src/text/devanagariScript';
import { tokensOf } from '../../server/src/text/marks';
import { align } from '../../models/training/nepali/align';
import { examplesOf } from '../../models/training/nepali/examples';
import { rewriteOf } from '../../models/training/nepali/trainPaper';
import { segmentAs, segmenter, testTextCases, wordsOf } from '../segmenting';

const SEEDED = { seed: 9, numRuns: 80 };
const oneOf = (letters: string) => fc.constantFrom(...letters);
/** A letter, and then anything that can stand in a word, in any order. */
const anyWord = fc
  .tuple(oneOf('कघरपअआए'), fc.string({ unit: oneOf('कघमरनयऱहलअआइएािीुेोै््ँं़ः\u200c\u200d\u095b'), maxLength: 12 }))
  .map((pieces) => pieces.join(''));

const compounder = () => segmenter.load(nepali, loadCompounder);
const best = (answers) => answers.map(([{ parts }]) => parts.join('+'));
const split = async (words: string, options = {}) =>
  best(await (await compounder()).split(words.split(' '), options)).join(' ');
const join = async (words: string) =>
  best(await (await compounder()).join(words.split(' ').map((word) => word.split('+')))).join(' ');

describe('the script', () => {
  testTextCases('ne');

  test('a syllable is a cluster and its vowel, and takes a final bare consonant', () => {
    expect(['विद्यार्थी', 'छन्', 'गर्छन्', 'आउँछ'].map((word) => syllablesOf(word).join(' '))).toEqual([
      'वि द्या र्थी',
      'छन्',
      'ग र्छन्',
      'आ उँ छ',
    ]);
  });

  test('any word is one token, and has one normal spelling for its canonical forms', async () => {
    await fc.assert(
      fc.asyncProperty(anyWord, async (word) => {
        expect(tokensOf((await segmentAs('ne', word)).marks)).toEqual([{ start: 0, end: word.length, kind: 'word' }]);
        expect(normalWord(word.normalize('NFD'))).toBe(normalWord(word));
      }),
      SEEDED,
    );
  });

  test('sounds give back the letters', () => {
    expect(toSounds('पहाड')).toBe('पअहआडअ');
    fc.assert(
      fc.property(anyWord.map(normalWord), (word) => toLetters(toSounds(word)) === word),
      SEEDED,
    );
  });
});

describe('detection', () => {
  test.each([
    'म आज बजार जाँदै छु।',
    'नेपालको राजधानी काठमाडौं हो र यो सहर धेरै पुरानो छ।',
    'विद्यार्थीहरूले किताब पढे।',
    'पानी पर्\u200dयो।',
  ])('%s is Nepali', async (line) => expect(await wordsOf(line)).toHaveLength(line.split(' ').length));

  test.each([
    'यह किताब मेरी है और मैं इसे पढ़ता हूँ।',
    'राम ने सीता को रेडियो दिया।',
    'मी आज शाळेत जाणार आहे आणि पुस्तक वाचणार आहे.',
    'त्याला गावाला जायचे होते.',
    'धर्मक्षेत्रे कुरुक्षेत्रे समवेता युयुत्सवः',
    'भारत सरकार',
  ])('%s is left alone', async (line) => expect(await wordsOf(line)).toEqual([]));

  test('a line with no evidence follows the one above', async () => {
    expect(await wordsOf('यो घर राम्रो छ।\nनेपाल\nयह घर अच्छा है।\nभारत')).toEqual(['यो', 'घर', 'राम्रो', 'छ', 'नेपाल']);
  });
});

describe('the shipped model', () => {
  test('gives all the parts of a word, and leaves a simple one whole', async () => {
    expect(await split('घरमा विद्यार्थीहरूलाई पहाडे डाकिनु मेक्सिको मेक्सिकोमा चन्द्रमा किताब थिम्पुबाट')).toBe(
      'घर+मा विद्या+अर्थी+हरू+लाई पहाड+ए डाक्+इ+नु मेक्सिको मेक्सिको+मा चन्द्रमा किताब थिम्पु+बाट',
    );
  });

  test.each([
    ['pronouns', 'मैले तैंले हाम्रो तिम्रो उसै उस+ले कसै+ले हामी+ले तपाईं+को'],
    ['adverbs and conjunctions', 'कहिले अहिले जहिले उहिले पहिले पहिले+को कहिले+देखि जसरी यसरी किनकी'],
    ['names that end as a postposition does', 'पनामा पनामा+मा मोरक्को मोनाको बर्मा ओबामा ओबामा+ले अलास्का'],
    ['such a name before a postposition', 'अलाबामा+बाट याङ्जोमा+ले घर+मा+को'],
    ['names of two syllables', 'पेमा डोल्मा एम्मा किन्ले+को म+लाई'],
    ['unknown names', 'थिम्पु+मा थिम्पु+ले पुनाखा+मा फुन्छोलिङ+मा गेलेफु+का दोर्जी+को छिरिङ+ले वाङ्चुक+लाई'],
    ['inflected words that the word lists have', 'रूप+मा किसिम+को दायरा+हरू+द्वारा'],
    ['participles', 'गरे+को चले+को मिले+को चढे+को भत्के+को लिइए+को'],
    ['a noun that is a bare verb stem', 'खोज खोज+मा रोक'],
  ])('reads %s', async (_, marked) => expect(await split(marked.replaceAll('+', ''))).toBe(marked));

  test('gives two parts when forced', async () => {
    expect(await split('विद्यार्थीहरूलाई', { force: true })).toBe('विद्यार्थी+हरूलाई');
    expect((await split('चन्द्रमा', { force: true })).split('+')).toHaveLength(2);
  });

  test('changes letters at the joint', async () => {
    expect(await join('घर+मा भुटान+ई भुटान+ी धुलो+ए बाँध्+आइ डाक्+इ+नु साथी+हरू+लाई')).toBe(
      'घरमा भुटानी भुटानी धुले बँधाइ डाकिनु साथीहरूलाई',
    );
  });

  test('drops a vowel before a suffix that was never seen after it', async () => {
    expect(await join('पहरो+एली')).toBe('पहरेली');
  });

  test('undoes the sandhi of Sanskrit loans, also by force and before a postposition', async () => {
    const loans = 'विद्या+आलय सूर्य+उदय महा+उत्सव मानव+अधिकार प्रति+उत्तर';
    expect(await split(await join(loans))).toBe(loans);
    expect(await split(await join(loans), { force: true })).toBe(loans);
    expect(await split('पुस्तकालयमा कलाकार')).toBe('पुस्तक+आलय+मा कलाकार');
  });

  test('joins Sanskrit loans by sandhi, where that makes a known word', async () => {
    expect(await join('सूर्य+उदय महा+उत्सव देव+इन्द्र प्रति+एक समाज+इक हिम+आलय')).toBe(
      'सूर्योदय महोत्सव देवेन्द्र प्रत्येक सामाजिक हिमालय',
    );
  });

  test('keeps joiners and spellings as they were typed', async () => {
    expect(await split('गर्\u200dयो श्रीमान्\u200cलाई आमालार्इ')).toBe('गर्\u200dयो श्रीमान्\u200c+लाई आमा+लार्इ');
    expect(await split('कमीलार्इ')).toBe('कम+ई+लार्इ');
    expect(await join('पुर्\u200dयाउने+लाई')).toBe('पुर्\u200dयाउनेलाई');
  });

  test('returns a very long word whole', async () => {
    const long = `${'घर'.repeat(LONGEST_WORD)}मा`;
    expect([await split(long), await split(long, { force: true }), await join(`${long}+को`)]).toEqual([
      long,
      long,
      `${long}को`,
    ]);
  });

  test('answers any word with likely readings first, whatever is asked with it', async () => {
    const model = await compounder();
    await fc.assert(
      fc.asyncProperty(anyWord, anyWord, fc.boolean(), async (word, other, force) => {
        const [alone] = await model.split([word], { force });
        const [, together] = await model.split([other, word], { force });
        expect(together.map(({ parts }) => parts)).toEqual(alone.map(({ parts }) => parts));
        for (const readings of [alone, (await model.join([[word, other]]))[0]]) {
          const probabilities = readings.map(({ probability }) => probability);
          expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
          expect(probabilities.reduce((sum, probability) => sum + probability)).toBeLessThan(1.001);
          expect(readings.flatMap(({ parts }) => parts)).not.toContain('');
        }
        for (const { parts } of alone) if (parts.length === 1) expect(parts[0]).toBe(word);
      }),
      SEEDED,
    );
  });
});

test('the probabilities of each joint multiply, and a correction wins at any depth', async () => {
  const answers = { कखग: [0.1, 'कख', 'ग'], कख: [0.4, 'क', 'ख'] };
  const madeUp = new JointCompounder({
    depth: 3,
    split: async (words) =>
      words.map((word) => {
        const [whole, ...parts] = answers[word] ?? [1];
        return { whole, readings: whole < 1 ? [{ parts, probability: 1 }] : [] };
      }),
    join: async () => [],
  });
  const [readings] = await madeUp.split(['कखग']);
  expect(readings.map(({ parts, probability }) => `${parts} ${probability.toFixed(2)}`)).toEqual([
    'क,ख,ग 0.54',
    'कख,ग 0.36',
    'कखग 0.10',
  ]);
  expect(best(await madeUp.split(['कखग'], { corrections: (word) => (word === 'कख' ? [word] : undefined) }))).toEqual([
    'कख+ग',
  ]);
});

describe('training', () => {
  test('the edit that aligns a word makes it of its parts, and can be undone', () => {
    const sounds = anyWord.map((word) => toSounds(normalWord(word)));
    fc.assert(
      fc.property(sounds, sounds, sounds, (stem, ending, right) => {
        const [left, word] = [stem + ending, `${stem}ई${right}`];
        const edit = align(word, [left, right])!;
        const head = editLeft(left, edit, 'compound');
        expect(head + editRight(right, edit, 'compound')).toBe(word);
        expect([editLeft(head, edit, 'part'), editRight(word.slice(head.length), edit, 'part')]).toEqual([left, right]);
      }),
      SEEDED,
    );
  });

  test('no dev or test word is an example', () => {
    const rows = (...words: string[]) => words.map((word) => ({ word: word.replace('+', ''), parts: word.split('+') }));
    const { joints, simple, unlisted } = examplesOf({
      dictionary: { train: rows('घर+बार', 'बन+भात'), dev: [], test: rows('बन+भात', 'दाल+भात') },
      postpositions: { train: [], dev: rows('घर+मा'), test: [] },
      longer: [],
      simple: { train: ['दालभात', 'कलम'], dev: [], test: ['रुख'] },
      text: ['घरमा रुख दालभात गयो'],
    });
    expect([...joints.map(({ word }) => word), ...simple, ...unlisted].map(toLetters)).toEqual(['घरबार', 'कलम', 'गयो']);
  });

  test('a word that takes postpositions itself only looks inflected, unless its stem takes others', () => {
    const none = { train: [], dev: [], test: [] };
    const train = ['को', 'मा'].map((ending) => ({ word: `घर${ending}`, parts: ['घर', ending] }));
    const text = ['युनेस्कोमा रामकोमा राममा'];
    const { whole } = examplesOf({
      dictionary: none,
      postpositions: { ...none, train },
      longer: [],
      simple: none,
      text,
    });
    expect(whole.map(toLetters)).toContain('युनेस्को');
    expect(whole.map(toLetters)).not.toContain('रामको');
  });

  test("the paper's windows hold the joint", () => {
    const analysis = { word: 'पश्चिमीतिर', parts: ['पश्चिमी', 'तिर'] };
    expect(rewriteOf('join', analysis)).toEqual({ before: 'पश्', letters: 'चिमी+ति', after: 'र', target: 'चिमीति' });
    expect(rewriteOf('split', analysis)).toEqual({ before: 'पश्चि', letters: 'मीति', after: 'र', target: 'मी+ति' });
    expect(rewriteOf('split', { word: 'कठपुतली', parts: ['काष्ठ', 'पुत्तलिका'] })).toBeUndefined();
  });
});

test("the paper's decoder writes each output to its own end", async () => {
  const outputs = ['घर+मा', 'क'].map(targetOf);
  const encoder = { run: async () => ({ next: Float32Array.of(0) }) };
  const decoder = {
    async run(_features, _shape, [step]) {
      const scores = new Float32Array(2 * SYMBOLS);
      outputs.forEach((symbols, index) => (scores[index * SYMBOLS + (symbols[step + 1] ?? 9)] = 30));
      return { scores, next: Float32Array.of(step + 1) };
    },
  };
  const written = await new EncoderDecoder(encoder, decoder as any, { input: 5, output: 11 }).rewrite(['घरमा', 'क']);
  expect(written).toEqual(['घर+मा', 'क'].map((letters) => ({ letters, probability: expect.closeTo(1) })));
});
