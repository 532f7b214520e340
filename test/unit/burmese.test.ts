import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isMyPos, readMyPos } from '../../server/src/features/evaluation/myPos';
import { survey } from '../../server/src/features/survey';
import { affixNotation, stemsAlone, underscoredWords } from '../../server/src/features/formats/affixes';
import { stemOf } from '../../server/src/features/stems';
import { parseWordList } from '../../server/src/features/wordList';
import { BATCH_ROWS } from '../../server/src/inference/network';
import { burmese } from '../../server/src/languages/burmese';
import { SYLLABLE_START, tokensOf, WORD } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';
import { MODELS, segmentAs, segmenter, testTextCases, wordsOf } from '../segmenting';

const SEEDED = { seed: 1, numRuns: 30 };
const VOCABULARY = join(MODELS, 'burmese/vocabulary.txt');
const FIGURE_3 = '[ကျန်းမာ]+ခြင်း_သည်_[လာဘ်]_တစ်+ပါး_[ဖြစ်]+သည်_။';
const unmarked = (notation: string) => notation.replace(/[[\]+^_]/gu, '');

describe('roles from myPOS tags', () => {
  test.each([
    ['ကျန်းမာ/v|ခြင်း/part သည်/ppm လာဘ်/n တစ်/tn ပါး/part ဖြစ်/v သည်/ppm ။/punc', FIGURE_3],
    ['သူ/pron တို့/part မ/part လာ/v ကြ/part ဘူး/part', 'သူ+တို့_မ^[လာ]+ကြ+ဘူး'],
    ['အိမ်/n မှာ/ppm လည်း/part ရှိ/v တယ်/ppm တဲ့/part', '[အိမ်]_မှာ_လည်း_[ရှိ]+တယ်_တဲ့'],
    ['စာ/n|အုပ်/n ၃/num အုပ်/part //punc |/sb', '[စာ]_[အုပ်]_၃_+အုပ်_/_|'],
  ])('%s', (line, expected) => {
    const { scan, pieces } = readMyPos(line, 'gold.txt');
    expect(isMyPos(line)).toBe(true);
    expect(affixNotation(scan, pieces)).toBe(`${expected}\n`);
  });

  test('a bad line is named', () => {
    expect(() => readMyPos('ရေ/n\r\nရေ/n သောက်', 'gold.txt')).toThrow(/^gold.txt:2: item 2 /u);
    expect(isMyPos('ང་ ཐིམ་ཕུག་ ལུ་')).toBe(false);
  });
});

describe('formats', () => {
  const { scan, pieces } = readMyPos('မ/part စျေး/v ဘူး/part ၊/punc\nApp/fw များ/part ကို/ppm', 'gold.txt');

  test("the paper's Figure 4", () => expect(underscoredWords(scan)).toBe('မစျေးဘူး_၊\nApp_များ_ကို\n'));
  test('stems alone, in their normal spelling', () => expect(stemsAlone(scan, pieces)).toBe('ဈေး\napp ကို\n'));

  test("each word's stem", () => {
    const words = tokensOf(scan.marks).filter(({ kind }) => kind === 'word');
    expect(words.map((word) => stemOf(scan.text, word, pieces))).toEqual(['စျေး', 'များ', 'ကို']);
  });
});

const surveyOf = async (text: string, options = {}) => survey(text, await segmenter.detect(scan(text), options));

describe('Zawgyi', () => {
  const refusalOf = async (text: string) => (await surveyOf(text)).refusal;

  test.each(['ျမန္မာစာကို ေလ့လာေနပါတယ္။', 'ေနေကာင္းလား', 'ကၽြန္ေတာ္ ေက်ာင္းသားပါ', 'သူမ်ားသည္', 'ေရ'])(
    'is named in %s',
    async (text) => expect((await refusalOf(text))?.message).toContain('Zawgyi'),
  );

  // The library alone takes each of these for Zawgyi.
  test.each(['မေတ္တာ', 'သူ၏။', 'ကားဆရာ။', 'ဒါက\u102f\u102d ပြပါ။'])('is not seen in %s', async (text) => {
    expect(await refusalOf(text)).toBeUndefined();
  });

  test.each(['ဂီၤလၢအဂ့ၤ', 'ယမံၤမ့ၢ်စီၤထူ', 'ပှၤကညီကိးဂၤဒဲးအိၣ်ဖျဲၣ်ထီၣ်လၢ တၢ်သဘျ့အပူၤန့ၣ်လီၤ'])(
    'is not seen in the Karen %s, whose tone marks it borrows',
    async (text) => expect(await refusalOf(text)).toBeUndefined(),
  );

  test.each(['မဂၢဇင္း', 'အဂၤါ', 'အက်ီၤ ဝယ္မယ္'])('is still named in %s, which has those code points', async (text) =>
    expect(await refusalOf(text)).toBeDefined(),
  );

  test('is found on its own line of a Unicode text', async () => {
    const first = 'မြန်မာစာကို လေ့လာနေပါတယ်။\n';
    expect((await refusalOf(`${first}ေနေကာင္းလား`))?.start).toBe(first.length);
  });
});

describe('other languages of the script', () => {
  const SHAN = 'ၵႂၢမ်းတႆး ၶွမ်ႈ ဢမ်ႇ မီး ၼမ်ႉ';

  test.each([SHAN, 'မႂ်ႇသုင်ၶႃႈ', 'မ္ၚဵုရအဴ', 'မၞိဟ်မန် ပရေၚ်ပညာ နွံရ။', 'ယမံၤမ့ၢ်စီၤထူ'])(
    '%s is neither Burmese nor refused',
    async (text) => expect(await surveyOf(text)).toEqual({ languages: [] }),
  );

  test('Burmese stays Burmese below such a line, and where it quotes one', async () => {
    const text = `${SHAN}\nရှမ်းလူမျိုးများသည် မိမိတို့၏ စာပေကို လိၵ်ႈတႆး ဟု ခေါ်ဝေါ်ကြပြီး ကျောင်းများတွင် သင်ကြားကြသည်။`;
    const languages = await segmenter.detect(scan(text));
    expect([0, SHAN.length + 1].map((offset) => languages.at(burmese.script, offset))).toEqual([undefined, burmese]);
  });

  test("the writer's choice overrules that", async () =>
    expect(await surveyOf(SHAN, { language: burmese })).toEqual({ languages: [burmese] }));
});

// Its terms are non-commercial, so a checkout may lack it.
describe.skipIf(!existsSync(VOCABULARY))('the shipped model', () => {
  const syllable = fc.nat(199).map((index) => (syllables ??= readFileSync(VOCABULARY, 'utf8').split('\n'))[index]);
  let syllables: string[] | undefined;
  const run = (minLength: number, maxLength = minLength + 30) => fc.string({ unit: syllable, minLength, maxLength });

  async function notationOf(text: string, options = {}) {
    const segmented = await segmentAs(undefined, text, options);
    return affixNotation(segmented, await segmenter.tag(segmented));
  }

  testTextCases('my');

  test.each([FIGURE_3, 'ကျွန်တော်_[ထမင်း]_မ^[စား]+ချင်+ဘူး_။', '[ကျောင်းသား]+များ_သည်_[စာအုပ်]_ကို_[ဖတ်]+ကြ+သည်_။'])(
    'finds %s',
    async (expected) => {
      expect(await notationOf(unmarked(expected))).toBe(expected);
      expect(await notationOf(unmarked(expected.replaceAll('_[', ' [')))).toBe(expected);
    },
  );

  test('Zawgyi lines get no words, and the others do', async () => {
    expect(await wordsOf('ေနေကာင္းလား\nကျွန်တော် ထမင်းစားတယ်။')).toEqual(['ကျွန်တော်', 'ထမင်း', 'စားတယ်']);
  });

  test("pieces follow a writer's corrections", async () => {
    const { wordList } = parseWordList('ထမင်းစား တယ်');
    expect(await notationOf('ထမင်းစားတယ်', { wordList })).toBe('[ထမင်းစား]_တယ်');
  });

  test('pieces tile the words, and start at syllables', async () => {
    const unit = fc.oneof(syllable, syllable, fc.constantFrom(...' \n\u200b၊။၀၁aེ😀\u1037\u103a'));
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, maxLength: 60, size: 'max' }), async (text) => {
        const segmented = await segmentAs(undefined, text);
        const pieces = await segmenter.tag(segmented);
        const words = tokensOf(segmented.marks).filter(({ kind }) => kind === 'word');
        const units = (spans: { start: number; end: number }[]) =>
          spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, index) => start + index));
        expect(units(pieces)).toEqual(units(words));
        expect(pieces.filter(({ start }) => segmented.marks[start] & WORD)).toHaveLength(words.length);
        for (const { start } of pieces) expect(segmented.marks[start] & SYLLABLE_START).toBeTruthy();
      }),
      SEEDED,
    );
  });

  test('a line has the same words and pieces wherever a batch ends', async () => {
    await fc.assert(
      fc.asyncProperty(run(30), fc.integer({ min: BATCH_ROWS - 46, max: BATCH_ROWS }), async (line, rowsBefore) => {
        const after = await notationOf(`${'ကို'.repeat(rowsBefore)}\n${line}`);
        expect(after.split('\n')[1]).toBe(await notationOf(line));
      }),
      SEEDED,
    );
  });

  test('text beyond the reach changes no word or role', async () => {
    const { reach } = await segmenter.wordFinder(burmese);
    const context = run(reach, reach);
    await fc.assert(
      fc.asyncProperty(run(1), context, run(1), context, run(1), async (far, before, middle, after, beyond) => {
        const read = async (head: string, tail: string) => {
          const segmented = await segmentAs('my', head + middle + tail, { probabilities: true });
          const [from, to] = [head.length, head.length + middle.length];
          const pieces = (await segmenter.tag(segmented)).filter(({ start }) => start >= from && start < to);
          return [
            segmented.probabilities!.subarray(from, to),
            pieces.map(({ start, labels }) => [start - from, labels]),
          ];
        };
        expect(await read(far + before, after + beyond)).toEqual(await read(before, after));
      }),
      SEEDED,
    );
  });
});
