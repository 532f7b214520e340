import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { file, finish, FOLDER, jsonLines, output, run, start } from './run';

const DZONGKHA = 'ང་/ཐིམ་ཕུག་/ལུ་/སྡོདཔ་/ཨིན།';
const TIBETAN = 'ང་ཚོས་བོད་ཀྱི་སྐད་ཡིག་ལ་སློབ་སྦྱོང་བྱེད་ཀྱི་ཡོད་པ་དང་། ཁོང་ཚོ་ནི་སློབ་གྲྭའི་དགེ་རྒན་ཡིན་པ་རེད།';
const typed = (text: string) => text.replaceAll('/', '');

describe.concurrent('segment', () => {
  test('keeps the first byte order mark and every line end, and parts one file from the next', async () => {
    const first = `\ufeff${DZONGKHA}\r\n\r\n${DZONGKHA}\r${DZONGKHA}`;
    const both = await output(['segment', file('first.txt', typed(first)), '-'], typed(`\ufeff${DZONGKHA}`));
    expect(both).toBe(`${first}\n${DZONGKHA}`);
  });

  test('takes patterns, in which only a star is special, and reads their files in order', async () => {
    for (const name of ['b.txt', 'a.txt', 'deep/c.txt', 'd.csv', '.hidden/e.txt']) file(`news [1] (a)/${name}`, name);
    expect(await output(['segment', 'news [1] (a)/*.txt'])).toBe('a.txt\nb.txt');
    expect(await output(['segment', join(FOLDER, 'news [1] (a)/**/*.txt')])).toBe('a.txt\nb.txt\ndeep/c.txt');
  });

  test('writes no parts into a link target', async () =>
    expect(await output('segment -l ne -f parts --markdown', '[घरमा](घरमा.md) `घरमा` घरमा')).toBe(
      '[घर+मा](घरमा.md) `घरमा` घर+मा',
    ));

  test('writes a line of JSON for each line, empty ones too', async () => {
    const [first, empty, last] = jsonLines(await output('segment --format json', 'ཆུ། 12 tea\r\n\nམེ་'));
    expect(first.tokens.map(({ kind }: any) => kind).join()).toBe('word,punctuation,space,number,space,foreign');
    expect([empty, last]).toEqual([{ tokens: [] }, { tokens: [{ start: 0, end: 3, kind: 'word' }] }]);
  });

  test('makes a corpus of the prose of Markdown', async () => {
    const report = file('report.md', '# ཆུ\n\n```\nཤིང\n```\n\n- [མེ](a.md)། **ས** *ཤ*\n');
    expect(await output(['segment', '-f', 'corpus', report])).toBe('ཆུ\nམེ །\nས # ཤ\n');
    expect(await output(['segment', '-f', 'conllu', report])).not.toMatch(/ཤིང|md/u);
  });

  test.each(['ཆུ་**མེ**་ལུ', 'ཆུ་*མེ*་ལུ', 'ཆུ་[མེ](a.md)་ལུ'])(
    'gives a word the tsheg after its markup in %s',
    async (text) => {
      expect(await output('segment -f corpus --markdown', text)).toBe('ཆུ་ མེ་ ལུ\n');
      expect(await output('tag -l bo -f conllu --markdown', text)).toContain('# text = ཆུ་མེ་ལུ\n');
    },
  );

  test('writes nothing into a link that finds its definition by its text, and still counts it', async () => {
    const phrase = typed(DZONGKHA);
    const links = `[${phrase}] [${phrase}][] [*${phrase}* Tea]\n\n[${phrase}]: a.md\n[*${phrase}*  tea]: b.md\n\n`;
    expect(await output('segment --markdown', `${links}[${phrase} ཆུ]`)).toBe(
      links + (await output('segment', `[${phrase} ཆུ]`)),
    );
    expect(await output('segment -f corpus --markdown', `[${phrase}]\n\n[${phrase}]: a.md`)).toBe(
      await output('segment -f corpus', phrase),
    );
  });

  test.each(['-f text', '-s \u00a0', '-f hints', '-f parts'])(
    '%s leaves links and code in Markdown working',
    async (options) => {
      const phrase = `${typed(DZONGKHA)} ${typed(DZONGKHA)}`;
      const page = (prose: string) =>
        `[${prose}](<${phrase}.md>)\`${phrase}\`\r\n\r\n\`\`\`\r\n${phrase}\r\n\`\`\`\r\n`;
      const name = file(`links${options.replace(/\W/gu, '')}.md`, page(phrase));
      const written = await output(`segment ${options}`, phrase);
      expect(written).not.toBe(phrase);
      expect(await output(`segment ${options} ${name}`)).toBe(page(written));
      expect(await output(`segment ${options} --no-markdown ${name}`)).not.toContain(phrase);
    },
  );

  test.each(['underscores', 'affixes', 'stems'])('-f %s lists only the prose of Markdown', async (format) => {
    const [students, book] = ['ကျောင်းသားများသည်', 'စာအုပ်ကို'];
    expect(await output(`segment -f ${format} --markdown`, `# ${students} \`${book}\` [${book}](a.md)\n`)).toBe(
      await output(`segment -f ${format}`, `${students} ${book}\n`),
    );
  });

  test('makes a corpus of one language, and says once what it leaves out', async () => {
    const [dzongkha, tibetan] = ['ཁོ་སློབ་དཔོན་ཨིན།', 'ཁོང་ཚོས་ལས་ཀ་བྱེད་ཀྱི་ཡོད་པ་རེད།'];
    const text = ['Notes.', dzongkha, tibetan, tibetan, dzongkha, ''].join('\n');
    const corpus = async (options = '') => {
      const { stdout, stderr } = await run(`segment -f corpus ${options}`, text);
      return [stdout.replaceAll(' ', ''), stderr];
    };
    expect(await corpus()).toEqual([`${dzongkha}\n`.repeat(2), expect.stringMatching(/^.+Tibetan.+--only bo\.\n$/u)]);
    expect(await corpus('--only bo')).toEqual([`${tibetan}\n`.repeat(2), expect.stringContaining('--only dz')]);
  });

  test('says that a corpus leaves out text of its script whose language is not clear', async () => {
    const { stdout, stderr } = await run('segment -f corpus --only ne', 'नेपाल\nकाठमाडौं\n');
    expect([stdout, stderr]).toEqual(['', expect.stringMatching(/^.+not clearly Nepali.+--language ne\.\n$/u)]);
    expect(await output('segment -f corpus --language ne', 'नेपाल\n')).toBe('नेपाल\n');
  });

  test('gives the probabilities of the boundaries', async () => {
    const [, { boundaries }] = jsonLines(await output('segment -f json --probabilities', '\nཐིམ་ཕུག་ལུ'));
    expect(boundaries.map(({ offset, probability }: any) => [offset, probability > 0.5])).toEqual([
      [0, true],
      [4, false],
      [8, true],
    ]);
  });

  test('reads another encoding, and lets a word list win', async () => {
    const words = file('words.txt', '\ufeff# ours\r\nཐིམ་ ཕུག་ལུ\r\n');
    const input = Buffer.from(typed(DZONGKHA), 'utf16le').swap16();
    const text = await output(['segment', '--encoding', 'utf-16be', '--words', words, '--separator', '|'], input);
    expect(text).toBe('ང་|ཐིམ་|ཕུག་ལུ་|སྡོདཔ་|ཨིན།');
  });

  test('detects a language, unless one is given', async () => {
    expect(await output('segment', TIBETAN)).toContain('གྲྭ/འི་');
    expect(await output('segment --language dz', TIBETAN)).toContain('གྲྭའི་');
  });

  test('answers a program that waits after each line, even one of no clear language', async () => {
    const child = start('segment');
    for (const line of ['ཆུ\n', `${DZONGKHA}\n`]) {
      child.stdin.write(typed(line));
      expect(await once(child.stdout, 'data')).toEqual([line]);
    }
    child.stdin.end();
    expect(await finish(child)).toEqual({ stdout: '', stderr: '', code: 0 });
  });

  test('ends quietly when its reader has gone', async () => {
    const child = start(['segment', file('long.txt', `${typed(DZONGKHA)}\n`.repeat(20_000))]);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await finish(child)).toMatchObject({ stderr: '', code: 0 });
  });

  test('finds the same words on several cores, where the language changes between pieces', async () => {
    // Each stretch is over a piece long, and only its first line shows its language.
    const stretch = (line: string) => `${line}\n${`${' '.repeat(2000)}གྲྭའི\n`.repeat(200)}`;
    const dzongkha = 'ང་བཅས་ཀྱི་སློབ་གྲྭ་འདི་ནང་ ཨ་ལོ་ཚུ་གིས་ རྫོང་ཁ་ལྷབ་སྟེ་ ཁྱིམ་ནང་ལུ་ ལཱ་འབད་དོ་ཡོདཔ་ཨིན།';
    const name = file('mixed.txt', [TIBETAN, dzongkha, TIBETAN, TIBETAN].map(stretch).join(''));
    const [one, two] = await Promise.all([1, 2].map((jobs) => output(`segment --jobs ${jobs} ${name}`)));
    expect(two === one).toBe(true);
    expect(one.match(/ གྲྭ\/འི\n/gu)).toHaveLength(600);
  });

  test('has its hints removed by unhint', async () => {
    const hinted = await output('segment --format hints', typed(DZONGKHA));
    expect(hinted.split('\u200b')).toHaveLength(5);
    expect(await output('unhint', hinted)).toBe(typed(DZONGKHA));
  });
});
