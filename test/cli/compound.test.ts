import { describe, expect, test } from 'vitest';
import { failure, file, jsonLines, output, run } from './run';

const SENTENCE = 'विद्यार्थीहरूले पुस्तकालयमा C++ पढ्छन्।';
const MARKED = 'विद्या+अर्थी+हरू+ले पुस्तक+आलय+मा C++ पढ्छन्।';
const HINDI = 'यह लड़का घरमा नहीं है।';

describe.concurrent('compound', () => {
  test('split and join undo each other, and keep all else in a line', async () => {
    const around = (line: string) => `\ufeff${line}\r\n\r\n  मेक्सिको 2+2`;
    expect(await output('compound split', around(SENTENCE))).toBe(around(MARKED));
    expect(await output('compound join', `${around(MARKED)}\nभुटान + ई\n`)).toBe(`${around(SENTENCE)}\nभुटानी\n`);
  });

  test('a number or a name in Latin letters takes endings, and an English word does not', async () => {
    const marked = 'BBC+ले २०७५+मा 3.5+को NGO+हरू+लाई BBC २०७५ theमा भन्यो।';
    const joined = marked.replaceAll('+', '');
    expect(await output('compound split', joined)).toBe(marked);
    expect(await output('segment -f parts -l ne', joined)).toBe(marked);
    expect(await output('compound join', marked)).toBe(joined);
    expect(await output('compound split --force', 'NGOहरूलाई')).toBe('NGO+हरूलाई');
  });

  test('JSON has the readings of each word, and --force gives each two parts', async () => {
    const [line, empty] = jsonLines(await output('compound split --force -f json', '"घरहरूमा" चन्द्रमा\n\n'));
    expect(empty).toEqual({ words: [] });
    expect(line.words).toMatchObject([
      { start: 1, end: 8 },
      { start: 10, end: 18 },
    ]);
    expect(line.words[0].readings[0]).toEqual({ parts: ['घर', 'हरूमा'], probability: expect.closeTo(1, 0.5) });
    expect(new Set(line.words.flatMap(({ readings }) => readings.map(({ parts }) => parts.length)))).toEqual(
      new Set([2]),
    );
  });

  test('the word list wins, also inside a longer word', async () => {
    const words = file('words.txt', 'घरमा\nप्रधानमन्त्री = प्रधान+मन्त्री\nदेवालय = देव+आलय\n');
    expect(await output(`compound split -w ${words}`, 'घरमा प्रधानमन्त्रीले')).toBe('घरमा प्रधान+मन्त्री+ले');
    expect(await output(`compound join -w ${words}`, 'देव+आलय')).toBe('देवालय');
  });

  test('an empty part or another script is named, and the other lines are still joined', async () => {
    const { stdout, stderr, code } = await run('compound join', 'घर+\nघर+मा\n+मा\nhouse+in\nघर+ནང\n');
    expect([stdout, code]).toEqual(['घर+\nघरमा\n+मा\nhouse+in\nघर+ནང\n', 2]);
    expect(stderr.match(/:\d: Part \d is (empty|not)/gu)).toEqual([
      ':1: Part 2 is empty',
      ':3: Part 1 is empty',
      ':4: Part 1 is not',
      ':5: Part 2 is not',
    ]);
  });

  test('split refuses text with no Nepali, and leaves a Hindi line alone unless told', async () => {
    expect(await failure('compound split', 'house\n')).toContain(':1: No word here is in the letters of Nepali');
    expect(await failure('compound split -l dz', 'ང\n')).toContain('Dzongkha compounds');
    expect(await run('compound split', `घरमा\n${HINDI}\n`)).toEqual({
      stdout: `घर+मा\n${HINDI}\n`,
      stderr: expect.stringContaining(':2: This does not read as Nepali. If it is, add --language ne.'),
      code: 0,
    });
    expect(await output('compound split', 'नहीं\n')).toMatch(/^न/u);
    expect(await output('compound split -l ne', HINDI)).toContain('घर+मा');
  });

  test('segment marks the parts only when asked, and only in Nepali', async () => {
    const text = `${SENTENCE} ང་འགྱོ།\n${HINDI}\n`;
    expect(await output('segment', text)).toBe(`${SENTENCE} ང་/འགྱོ།\n${HINDI}\n`);
    expect(await output('segment -f parts', text)).toBe(`${MARKED} ང་/འགྱོ།\n${HINDI}\n`);
  });
});
