import { describe, expect, test } from 'vitest';
import { failure, file, jsonLines, output, run } from './run';

const SENTENCE = 'རྒྱལ་པོས་ཆོས་བསྟན་ཏོ།';
const row = (id: number, form: string, upos: string, xpos = '_') =>
  `${id}\t${form}\t_\t${upos}\t${xpos}\t_\t_\t_\t_\tSpaceAfter=No\n`;

describe.concurrent('tag', () => {
  test('writes each word with its tag, and keeps the line ends', async () => {
    expect(await output('tag -l bo', `${SENTENCE}\r\n\r\nལོ་ ༢༠ ok`)).toBe(
      'རྒྱལ་པོ/NOUN ས་/ADP ཆོས་/NOUN བསྟན་/VERB ཏོ/PART །/PUNCT\r\n\r\nལོ་/NOUN ༢༠/NUM ok/X',
    );
  });

  test("its JSON is segment's, with the tags", async () => {
    const text = `${SENTENCE} ${SENTENCE}\n\n${SENTENCE}`;
    const tagged = jsonLines(await output('tag -l bo -f json', text));
    expect(tagged[2].tokens[1]).toEqual({ start: 7, end: 9, kind: 'word', upos: 'ADP', xpos: 'case.agn' });
    const bare = tagged.map(({ tokens }) => ({
      tokens: tokens.map(({ start, end, kind }: any) => ({ start, end, kind })),
    }));
    expect(bare).toEqual(jsonLines(await output('segment -l bo -f json', text)));
  });

  test.each(['text', 'conllu'])('-f %s takes only the prose of Markdown', async (format) => {
    const name = file(`${format}.md`, `> **${SENTENCE}** \`${SENTENCE}\`\n`);
    expect(await output(`tag -l bo -f ${format} ${name}`)).toBe(
      await output(`tag -l bo -f ${format}`, `${SENTENCE}\n`),
    );
  });

  test('leaves Dzongkha untagged, and says so once', async () => {
    const { stdout, stderr, code } = await run('tag', 'ང་ཐིམ་ཕུག་ལུ་སྡོདཔ་ཨིན།\n'.repeat(2));
    expect(stdout).toBe('ང་ ཐིམ་ཕུག་ ལུ་ སྡོདཔ་ ཨིན །\n'.repeat(2));
    expect(stderr).toMatch(/^tsheg: There is no tagger for Dzongkha.*--language bo\.\n$/u);
    expect(code).toBe(0);
  });
});

describe.concurrent('evaluate, with tags', () => {
  test("reads back tag's CoNLL-U", async () => {
    const conllu = await output('tag -l bo -f conllu', `${SENTENCE} ${SENTENCE}`);
    expect(conllu).toContain(row(2, 'ས་', 'ADP', 'case.agn'));
    const scores = JSON.parse(await output(`evaluate -l bo -f json ${file('own.conllu', `\ufeff${conllu}`)}`));
    expect(scores).toMatchObject({
      sentences: 2,
      spans: { gold: 10, f1: 1 },
      labels: { upos: { f1: 1 }, xpos: { f1: 1 } },
    });
  });

  test('scores boundaries inside syllables, and labels only where the span is right', async () => {
    const forms = [row(1, 'རྒྱལ་པོས་', 'NOUN'), row(2, 'ཆོས་', 'PROPN'), row(3, 'བསྟན་', 'VERB'), row(4, 'ཏོ', 'PART')];
    const gold = file('gold.conllu', `${forms.join('')}${row(5, '།', 'PUNCT')}`.replaceAll('\n', '\r\n'));
    const training = file('training.txt', 'ཆོས་ བསྟན་ ཏོ །\n');
    const scores = JSON.parse(await output(`evaluate -l bo -f json ${gold} --train ${training}`));
    expect(scores).toMatchObject({
      spans: { gold: 4, predicted: 5, correct: 3 },
      labels: { upos: { correct: 2, confusions: [{ gold: 'PROPN', predicted: 'NOUN', count: 1 }] } },
      errors: [{ gold: 'རྒྱལ་པོས', predicted: 'རྒྱལ་པོ ས', count: 1 }],
      unseen: { pieces: 1, recall: 0 },
    });
    expect(await output(`evaluate -l bo ${gold}`)).toMatch(/F1 +66\.67.*Words with their upos\nF1 +44\.44/su);
  });

  test('scores a fused particle in the corpus format', async () => {
    const gold = file('gold.txt', 'རྒྱལ་པོ ས་ ཆོས་ བསྟན་ ཏོ །\n');
    expect(JSON.parse(await output(`evaluate -l bo -f json ${gold}`)).spans).toMatchObject({ gold: 5, correct: 5 });
  });

  test('names a broken line', async () => {
    expect(await failure(`evaluate ${file('broken.conllu', `${row(1, 'ཆོས་', 'NOUN')}2\tཏོ\n`)}`)).toContain(
      'broken.conllu:2:',
    );
  });
});
