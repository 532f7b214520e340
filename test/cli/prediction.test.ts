import { expect, test } from 'vitest';
import { failure, file, jsonLines, output } from './run';

test('predict gives ten candidates a line, which join on to it, and none for another script', async () => {
  const input = 'ཁོང་ལུ་ དཀའ་\r\nHello\nཁོང་ལུ་ དཀའ་ང';
  const [next, english, rest] = jsonLines(await output('predict -l dz --format json', input));
  expect(next.candidates).toHaveLength(10);
  expect(next.candidates[0].text).toMatch(/^ངལ་/u);
  expect(english).toEqual({ candidates: [] });
  expect(rest.candidates[0]).toMatchObject({
    text: expect.stringMatching(/^ལ་/u),
    word: expect.stringMatching(/^ངལ་/u),
  });
});

test('predict draws on a document and a word list', async () => {
  const [document, words] = [file('letter.txt', 'ཁོ་ ཛྷཱུ་ཀྵྞཱི།\n'), file('words.txt', 'ཌྷཱུ་གླིང་\n')];
  const text = await output(`predict -l dz -n 1 --document ${document} --words ${words}`, 'མོ་ ཛྷཱུ་\nམོ་ ཌྷ\n');
  expect(text).toMatch(/^ཀྵྞཱི་?\nཌྷཱུ་གླིང་\n$/u);
});

test('score gives a line for each line, by the model of its language', async () => {
  const tibetan = 'ཁོང་ཚོས་བོད་ཀྱི་གནས་ཚུལ་སྐོར་ལ་གསུང་བཤད་གནང་བ་རེད། དེ་ནི་ང་ཚོར་གལ་ཆེན་པོ་ཡིན་པ་རེད།\n';
  const [detected, empty] = jsonLines(await output('score -f json', `${tibetan}\n`));
  expect(detected.tokens).toBe(26);
  expect(detected.perplexity).toBeCloseTo(Math.exp(-detected.logProbability / 26), 2);
  expect(empty).toEqual({ logProbability: null, tokens: 0, perplexity: null });
  expect(Number((await output('score -l dz', tibetan)).split('\t')[0])).toBeLessThan(detected.logProbability);
});

const LISTS = '\ufeffa\t-1\tཁོ་སློབ་དཔེ་ཨན།\r\nb\t0\tང་\n\na\t-2\tཁོ་སློབ་དཔོན་ཨིན།\n';

test("rescore weighs the model against the lists' own scores", async () => {
  expect(await output('rescore -l dz', LISTS)).toBe('a\tཁོ་སློབ་དཔོན་ཨིན།\nb\tང་\n');
  const [{ text, hypotheses }] = jsonLines(await output('rescore -l dz --weight 0 -f json', LISTS));
  expect(text).toBe('ཁོ་སློབ་དཔེ་ཨན།');
  expect(hypotheses.map(({ total }: any) => total)).toEqual([-1, -2]);
});

test('in a list, an empty text pays for its end, and another script for its letters', async () => {
  const [{ hypotheses }] = jsonLines(await output('rescore -l dz -f json', '1\t0\t\n1\t0\tabcdef\n1\t0\tཁོ་ཨིན།\n'));
  expect(hypotheses.at(-1).text).toBe('abcdef');
  expect(hypotheses.find(({ text }: any) => text === '').logProbability).toBeLessThan(-5);
});

test.each([
  ['rescore', 'a\t-1\tང་\na\tང་\n', /<stdin>:2: .*tabs/u],
  ['rescore', 'a\tང་\t-1\n', /<stdin>:1: .*not a number/u],
  ['predict --top 0', '', /from 1 to 100/u],
  ['score -l my', '', /no language model for Burmese/u],
])('%s refuses what it cannot use', async (args, input, message) => {
  expect(await failure(args, input)).toMatch(message);
});
