import { describe, expect, test } from 'vitest';
import { file, output, run } from './run';

describe.concurrent('count', () => {
  test('gives four numbers for no text', async () =>
    expect(await output('count --format json')).toBe('{"words":0,"syllables":0,"sentences":0,"characters":0}\n'));

  test('gives a total of many files, and knows Markdown by its name', async () => {
    const text = '# ཆུ\n`code` མེ\n';
    const rows = (await output(['count', file('a.txt', text), file('b.md', text)])).split('\n');
    expect(rows.map((row) => row.trim().split(/ +/u).join())).toEqual([
      'words,syllables,sentences,characters',
      '3,2,2,13,a.txt',
      '2,2,2,5,b.md',
      '5,4,4,18,total',
      '',
    ]);
  });

  test('lists frequencies', async () =>
    expect(await output('count --frequencies', 'ཆུ་ མེ\nཆུ།')).toBe('word,count\nཆུ,2\nམེ,1\n'));
});

describe.concurrent('check', () => {
  test('says nothing of a clean text', async () => expect(await output('check', 'ཆུ་ཨིན།\n')).toBe(''));

  test('gives the file, line and column of each slip, and exits with 1', async () => {
    const name = file('slips.txt', `\ufeffཆུུ\r\n${`${' '.repeat(999)}\n`.repeat(300)}\rམེ་ ཆུ་་མེ`);
    expect(await run(['check', name])).toEqual({
      stdout:
        'slips.txt:1:1: This sign is typed twice. [doubled-sign]\n' +
        'slips.txt:303:7: This tsheg is doubled. [doubled-tsheg]\n',
      stderr: '',
      code: 1,
    });
  });

  test('suggests what was meant', async () => {
    const { stdout } = await run('check --suggest --format json', '\nཐིམ་ཕུག་རྫོངཁག་ནང་ལུ་');
    const { fixes, ...slip } = JSON.parse(stdout);
    expect(slip).toMatchObject({ file: '<stdin>', line: 2, column: 9, length: 6, kind: 'impossible-syllable' });
    expect(fixes[0]).toBe('རྫོང་ཁག');
  });
});
