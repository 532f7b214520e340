import { ok, strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/files';
import { writeFile } from './harness/profile';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, SENTENCE, sharedWriter } from './shared';

const LIST = '.tsheg/words.txt';
const JOINED = SENTENCE.replace('ལྷབ་/', 'ལྷབ་');
const SPLIT = SENTENCE.replace('སློབ་', 'སློབ་/');

describe('Corrections and review', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  it('joins words from the palette, leaves the text alone, and takes it back', async () => {
    await writer.press('Word+ArrowLeft');
    await writer.command('Tsheg: Join Words');
    await writer.seesWords(JOINED);
    await eventually(() => writer.file(LIST), /^ལྷབ་ཨིན་?$/m);
    await eventually(() => writer.status(), '6 words');
    strictEqual(await writer.text(), PLAIN);
    await writer.command('Tsheg: Take Back Last Correction');
    await writer.seesWords(SENTENCE);
  });

  it('splits a word from the context menu', async () => {
    await writer.menu(await writer.pointAt('སློབ་གྲྭ་'), 'Split Word Here');
    await writer.seesWords(SPLIT);
    await eventually(() => writer.file(LIST), /^སློབ་? གྲྭ་?$/m);
  });

  it('splits a word by code action', async () => {
    await writer.page.mouse.click(...(await writer.pointAt('སློབ་གྲྭ་')));
    await writer.codeAction(/Split/);
    await writer.seesWords(SPLIT);
  });

  it('says why a word of one syllable cannot be split', async () => {
    await writer.menu(await writer.pointAt('ནང་'), 'Split Word Here');
    await eventually(() => writer.notifications(), /syllable/);
    await writer.command('Notifications: Clear All Notifications');
  });

  it('reloads a list edited by hand, and marks its bad line', async () => {
    writeFile(join(writer.profile.workspace, LIST), '# Ours\nལྷབ་ཨིན\nnot a word\n');
    await writer.seesWords(JOINED);
    await writer.command('Tsheg: Open Word List');
    await eventually(() => writer.textUnder('[class*="squiggly"]'), /not/);
  });

  it('marks the unsure boundaries, and goes to each in turn', async () => {
    // Names and rare words in no sensible order: every model doubts some of them.
    const sample = readFileSync(join(ROOT, 'examples/sample.txt'), 'utf8');
    const syllables = sample.match(/[\u0f40-\u0fbc]+\u0f0b/gu)!;
    const jumble = syllables.map(
      (_, index) => syllables[(index * 7) % syllables.length] + (index % 15 === 14 ? '\n' : ''),
    );
    await writer.write(jumble.join(''));
    await eventually(async () => (await writer.tints()).length > 20, true);
    strictEqual((await writer.unsureMarks()).length, 0);
    await writer.command('Tsheg: Toggle Unsure Boundaries');
    try {
      await eventually(async () => (await writer.unsureMarks()).length >= 2, true);
      const marks = await writer.unsureMarks();
      await writer.press('Mod+a', 'ArrowLeft');
      for (const { x, y, width } of marks.slice(0, 2)) {
        await writer.press('F7');
        await eventually(async () => {
          const cursor = (await writer.page.locator('.editor-instance .cursor').first().boundingBox())!;
          return cursor.x >= x && cursor.x <= x + width && Math.abs(cursor.y - y) < 10;
        }, true);
      }
    } finally {
      await writer.command('Tsheg: Toggle Unsure Boundaries');
    }
  });

  it('exports the corrected text as a corpus', async () => {
    await writer.menu(await writer.pointAt('སློབ་གྲྭ་'), 'Split Word Here');
    await writer.seesWords(SPLIT);
    await writer.command('Tsheg: Export Training Corpus');
    await eventually(() => writer.page.locator('.quick-input-box input').inputValue(), /train-page\.txt$/);
    await writer.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await eventually(() => writer.file('train-page.txt'), /\n$/);
    ok(writer.file('train-page.txt')!.startsWith(SPLIT.replaceAll('/', ' ').slice(0, -1)));
  });

  it('asks which language of a mixed document to export', async () => {
    const tibetan = 'ཁོང་ཚོས་ལས་ཀ་བྱེད་ཀྱི་ཡོད་པ་རེད།';
    await writer.press('Mod+End', 'Enter');
    await writer.type(tibetan);
    await writer.command('Tsheg: Export Training Corpus');
    await writer.pick('Tibetan');
    await eventually(() => writer.page.locator('.quick-input-box input').inputValue(), /train-page-bo\.txt$/);
    await writer.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await eventually(() => writer.file('train-page-bo.txt')?.replaceAll(' ', ''), `${tibetan}\n`);
  });
});
