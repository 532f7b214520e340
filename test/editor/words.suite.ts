import { deepStrictEqual, notStrictEqual, ok, strictEqual } from 'node:assert';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, SENTENCE, sharedWriter } from './shared';

describe('Words on screen', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  it('tints neighbours in different colours', async () => {
    const colours = (await writer.tints()).map(({ background }) => background);
    strictEqual(new Set(colours).size, 2);
    colours.slice(1).forEach((colour, index) => notStrictEqual(colour, colours[index]));
  });

  it('turns the tints off and on without moving the text', async () => {
    const place = () => writer.page.locator('.editor-instance .view-line > span').boundingBox();
    const before = await place();
    await writer.command('Tsheg: Toggle Word Highlighting');
    await writer.seesWords('');
    deepStrictEqual(await place(), before);
    await writer.command('Tsheg: Toggle Word Highlighting');
    await writer.seesWords(SENTENCE);
  });

  it('follows typing, and keeps the earlier words tinted in every frame', async () => {
    const fewest = writer.page.evaluate(async () => {
      let fewest = Infinity;
      while (!document.querySelector('.editor-instance .view-line')!.textContent!.endsWith('ལུ་')) {
        fewest = Math.min(fewest, document.querySelectorAll('.cdr[class*="TextEditorDecorationType"]').length);
        await new Promise(requestAnimationFrame);
      }
      return fewest;
    });
    await writer.page.keyboard.type(' རྒྱལ་ཁབ་ལུ་', { delay: 30 });
    ok((await fewest) >= 7);
    await writer.seesWords(`${SENTENCE} རྒྱལ་ཁབ་/ལུ་`);
  });

  it('counts the document and the selection, with more in the tooltip', async () => {
    await eventually(() => writer.status(), '7 words');
    await eventually(
      () => writer.statusItem.getAttribute('aria-label'),
      /Syllables: 10\s+Sentences: 1\s+Characters: 38/,
    );
    await writer.press('Word+Shift+ArrowLeft', 'Word+Shift+ArrowLeft');
    await eventually(() => writer.status(), '2 of 7 words');
  });

  it('leaves other scripts and source code alone, and offers them only the sample', async () => {
    for (const file of ['english.txt', 'code.js']) {
      await writer.open(file);
      await eventually(() => writer.status(), '');
      await writer.seesWords('');
    }
    await eventually(() => writer.offeredCommands(), ['Open Sample']);
  });

  it('offers no review of boundaries where spaces part the words', async () => {
    const offered = async () => (await writer.offeredCommands()).filter((title) => title.includes('Unsure'));
    await eventually(offered, /Go to Next Unsure Boundary/);
    await writer.write('विद्यार्थीहरूले पुस्तकालयमा किताब पढेका छन्।');
    await eventually(() => writer.language(), 'Nepali');
    await eventually(offered, []);
  });

  it('adds Go to References only to the documents that it finds words in', async () => {
    const isOffered = async (): Promise<boolean> => {
      await writer.page.locator('.editor-instance .view-line').first().click({ button: 'right' });
      await writer.page.getByRole('menuitem', { name: 'Command Palette' }).waitFor();
      const count = await writer.page.getByRole('menuitem', { name: 'Go to References' }).count();
      await writer.press('Escape');
      return count > 0;
    };
    const files = { 'english.txt': false, 'hindi.txt': false, 'draft {a}.txt': true, 'page.txt': true };
    for (const [file, expected] of Object.entries(files)) {
      await writer.open(file);
      await eventually(isOffered, expected);
    }
  });

  it('starts in an untitled file at its first Dzongkha letter', async () => {
    await writer.command('File: New Untitled Text File');
    await writer.page.locator('.tab.active', { hasText: 'Untitled' }).waitFor();
    await writer.focusEditor();
    await writer.type(`Hello ${PLAIN}`);
    await writer.seesWords(SENTENCE);
    await eventually(() => writer.status(), '8 words');
    await writer.command('View: Revert and Close Editor');
  });

  it('counts no markup, code or link target in Markdown', async () => {
    await writer.open('notes.md');
    await writer.page.keyboard.insertText('# རྫོང་ཁ་ `code` [སློབ་གྲྭ་](one/two.md)');
    await eventually(() => writer.status(), '2 words');
  });
});
