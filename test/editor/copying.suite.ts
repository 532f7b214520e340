import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { launchChromium } from './harness/codeServer';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, SENTENCE, sharedWriter } from './shared';

/** Every offset at which Chromium starts a line, over a range of widths that each hold the longest word. */
async function lineStarts(texts: string[]): Promise<number[][]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    return await page.evaluate((texts) => {
      const paragraph = document.body.appendChild(document.createElement('p'));
      return texts.map((text) => {
        const starts = new Set<number>();
        paragraph.textContent = text;
        for (let width = 90; width < 300; width += 5) {
          paragraph.style.cssText = `font: 20px/2 'DDC Uchen', serif; width: ${width}px`;
          let top = 0;
          let offset = 0;
          for (const { segment, index } of new Intl.Segmenter().segment(text)) {
            if (/^\p{Default_Ignorable_Code_Point}+$/u.test(segment)) continue;
            const range = new Range();
            range.setStart(paragraph.firstChild!, index);
            range.setEnd(paragraph.firstChild!, index + segment.length);
            const { y } = [...range.getClientRects()].at(-1)!;
            if (offset > 0 && y > top + 10) starts.add(offset);
            top = y;
            offset += segment.length;
          }
        }
        return [...starts];
      });
    }, texts);
  } finally {
    await browser.close();
  }
}

describe('Copying and segmenting', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  it('copies the document from the context menu, and a selection from the palette', async () => {
    await writer.menu(await writer.pointAt('ནང་'), 'Segment and Copy');
    await eventually(() => writer.clipboard(), SENTENCE);
    await writer.press('Home', 'Word+Shift+ArrowRight', 'Word+Shift+ArrowRight');
    await eventually(() => writer.status(), '2 of 7 words');
    await writer.command('Tsheg: Segment and Copy');
    await eventually(() => writer.clipboard(), 'ང་བཅས་/ཀྱིས་');
  });

  it('segments in place as one undo step', async () => {
    await writer.command('Tsheg: Segment in Place');
    await eventually(() => writer.text(), SENTENCE);
    await writer.press('Mod+z');
    await eventually(() => writer.text(), PLAIN);
  });

  it('segments to a new document', async () => {
    await writer.command('Tsheg: Segment to New Document');
    await writer.page.locator('.tab').nth(1).waitFor();
    await eventually(() => writer.text(), SENTENCE);
    await writer.command('View: Revert and Close Editor');
    await eventually(() => writer.text(), PLAIN);
  });

  it('copies as tags, JSON and CoNLL-U', async () => {
    await writer.copyAs('Syllable Tags', /^ང་\tbeg\r?\nབཅས་\tend\r?\n/);
    strictEqual(JSON.parse(await writer.copyAs('JSON', /^\{/)).tokens.length, 8);
    await writer.copyAs('CoNLL-U', /^1\tང་བཅས་\t/m);
  });

  it('copies hints that make Chromium wrap between words only, and removes them again', async () => {
    const hinted = await writer.copyAs('Line-Break Hints', /^ང[^/]*\p{Default_Ignorable_Code_Point}[^/]*$/u);
    const wordStarts = [...SENTENCE.matchAll(/\//g)].map(({ index }, before) => index - before);
    const [plain, withHints] = await lineStarts([PLAIN, hinted]);
    ok(plain.some((start) => !wordStarts.includes(start)));
    ok(
      withHints.length > 2 && withHints.every((start) => wordStarts.includes(start)),
      `Lines start at ${withHints.join()}.`,
    );

    // The palette draws only its first rows, so a letter narrows it.
    const isOffered = async () => (await writer.offeredCommands('L')).includes('Remove Line-Break Hints');
    ok(!(await isOffered()), 'There is nothing to remove yet.');
    await writer.press('Mod+a', 'Mod+v');
    await eventually(async () => (await writer.text()) === PLAIN, false);
    await eventually(isOffered, true);
    await writer.command('Tsheg: Remove Line-Break Hints');
    await eventually(() => writer.text(), PLAIN);
  });

  it("keeps whole a Burmese word that Chromium's dictionary lacks", async () => {
    const word = 'ဆဲလ်';
    const plain = `${word} `.repeat(8);
    await writer.write(plain);
    const hinted = await writer.copyAs('Line-Break Hints', /^ဆဲ\u2060/u);
    const starts = await lineStarts([plain, hinted]);
    deepStrictEqual(
      starts.map((own) => own.some((start) => plain[start] === 'လ')),
      [true, false],
    );
  });
});
