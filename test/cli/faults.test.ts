import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { MAX_LINE_LENGTH } from '../../server/src/features/limits';
import { DIST, failure, file, finish, FOLDER, output, run, start } from './run';

const TEXT = 'ང་ཐིམ་ཕུག་ལུ་སྡོདཔ་ཨིན།\n';
const WORDS = 'ང་/ཐིམ་ཕུག་/ལུ་/སྡོདཔ་/ཨིན།\n';
const ZAWGYI = 'ျမန္မာစာကို ေလ့လာေနပါတယ္။';

/** A copy of the built command line, without the files that match. */
function installWithout(name: string, missing: RegExp): string {
  const filter = (path: string) => {
    const own = relative(DIST, path).replaceAll(sep, '/');
    return !missing.test(own) && !/^vscode|^models\/.*-prediction|\.partial$/u.test(own);
  };
  cpSync(DIST, join(FOLDER, name), { recursive: true, filter });
  return join(FOLDER, name);
}

describe.concurrent('the command line', () => {
  test('has a version and help', async () => {
    expect(await output('--version')).toBe(`${version}\n`);
    expect(await output('help count')).toContain('--frequencies');
  });

  test.each<[string, string, (string | Buffer)?]>([
    ['segmnt', "unknown command 'segmnt' (Did you mean segment?)"],
    ['segment --bold', "unknown option '--bold'"],
    ['segment --language en', 'Allowed choices are dz, bo, my, ne'],
    ['segment absent.txt', 'Cannot read absent.txt: no such file or directory.'],
    ['count .', 'Cannot read .: it is a folder.'],
    ['count absent/*.txt', 'No file matches absent/*.txt.'],
    [`count ${file('letter.rtf', '{\\rtf1 \\u3910?}')}`, 'letter.rtf: save it as plain text first.'],
    [`count ${file('letter.DOCX', 'PK')}`, 'letter.DOCX: save it as plain text first.'],
    ['segment --encoding ebcdic', '--encoding ebcdic is not known'],
    [
      'segment',
      '<stdin> is not utf-8 text. Name its encoding with --encoding',
      Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
    ],
    ['count', '<stdin> is not utf-8 text', Buffer.from(TEXT, 'utf16le')],
    ['count', '<stdin> is not utf-8 text', Buffer.from('ကျန်းမာခြင်းသည်', 'utf16le')],
    ['count', '<stdin> is not utf-8 text', Buffer.from('यो घर हो।\n', 'utf16le').swap16()],
    ['check', '<stdin> is not utf-8 text', Buffer.from('ཆུ').subarray(0, 4)],
    [`segment --words ${file('bad.txt', 'ཆུ\nམེ tea\n')}`, 'bad.txt:2:4: '],
    [`segment --words ${file('wide.txt', Buffer.from('\ufeffཆུ', 'utf16le'))}`, 'Save the word list as UTF-8.'],
    ['segment -f json --markdown', 'does not go with --format json'],
    ['tag -f json --markdown', 'does not go with --format json'],
    ['segment --model nowhere', 'Cannot load the model in nowhere: there is no card.json there'],
    [`count ${file('old.txt', `A heading\n\n${ZAWGYI}\n`)}`, 'old.txt:3: This text is in the Zawgyi encoding'],
  ])('%s fails with one line', async (args, message, input) => expect(await failure(args, input)).toContain(message));

  test('refuses a line past the limit without waiting for its end', async () => {
    const child = start('segment');
    child.stdin.write('a'.repeat(MAX_LINE_LENGTH + 2));
    expect(await finish(child)).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('over the limit'),
      code: 2,
    });
  });

  test('refuses a damaged model', async () => {
    cpSync(join(DIST, 'models/dzongkha'), join(FOLDER, 'damaged'), { recursive: true });
    appendFileSync(join(FOLDER, 'damaged/model.onnx'), 'x');
    expect(await failure('segment --model damaged', TEXT)).toContain('damaged: model.onnx is damaged');
  });

  test('refuses a compound model that learned other features', async () => {
    cpSync(join(DIST, 'models/nepali-compounds'), join(FOLDER, 'other'), { recursive: true });
    const card = join(FOLDER, 'other/card.json');
    writeFileSync(card, JSON.stringify({ ...JSON.parse(readFileSync(card, 'utf8')), columns: [] }));
    expect(await failure('compound split --model other', 'घरमा')).toContain('other features, so train it again');
  });

  test('uses the CPU where CUDA will not load, and says so once', async () => {
    const runtime = join(DIST, '../node_modules/onnxruntime-node');
    const { stdout, stderr, code } = await run(['segment', '--provider', 'cuda', '--cuda-runtime', runtime], TEXT);
    expect({ stdout, code }).toEqual({ stdout: WORDS, code: 0 });
    expect(stderr).toMatch(/^tsheg: CUDA did not load \(.+\), so the CPU is used\.\n$/u);
  });

  test('uses WASM where the native module will not load', async () => {
    const { stdout, stderr, code } = await run('segment', TEXT, installWithout('wasm', /onnxruntime-node\/bin/u));
    expect({ stdout, code }).toEqual({ stdout: WORDS, code: 0 });
    expect(stderr).toMatch(/^tsheg: The native runtime did not load .+\n$/u);
  });

  test('works without the Burmese model, and says once that it is missing where a text has Burmese', async () => {
    const dist = installWithout('commercial', /^models\/burmese|onnxruntime-web/u);
    const burmese = 'ကျန်းမာခြင်းသည်\n';
    const stderr = expect.stringMatching(/^tsheg: This build has no Burmese model in .+\n$/u);
    expect(await run('segment', TEXT, dist)).toEqual({ stdout: WORDS, stderr: '', code: 0 });
    expect(await run('segment', burmese + TEXT, dist)).toEqual({ stdout: burmese + WORDS, stderr, code: 0 });
    const stdout = '{"tokens":[{"start":0,"end":15,"kind":"foreign"}]}\n';
    expect(await run('tag -f json', burmese, dist)).toEqual({ stdout, stderr, code: 0 });
    expect(await failure('segment -l my', burmese, dist)).toEqual(stderr);
  });
});
