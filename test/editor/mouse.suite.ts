import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, SENTENCE, sharedWriter } from './shared';

const OCCURRENCE = '[class*="wordHighlight"]';

describe('Mouse and occurrences', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));
  const selected = (): Promise<string[]> => writer.textUnder('.selected-text');

  it('selects a word by double-click, and typing at once replaces only that', async () => {
    await writer.page.mouse.dblclick(...(await writer.pointAt('སློབ་གྲྭ་')));
    await eventually(selected, ['སློབ་གྲྭ་']);
    await writer.page.mouse.dblclick(...(await writer.pointAt('རྫོང་ཁ་')));
    await writer.type('x');
    await eventually(() => writer.text(), 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་xལྷབ་ཨིན།');
  });

  it('keeps to the word when the hand slips', async () => {
    const [x, y] = await writer.pointAt('སློབ་གྲྭ་');
    const { mouse } = writer.page;
    await mouse.click(x, y);
    await mouse.down({ clickCount: 2 });
    await eventually(selected, ['སློབ་གྲྭ་']);
    await mouse.move(x + 1, y);
    await mouse.up({ clickCount: 2 });
    await writer.type('x');
    await eventually(() => writer.text(), 'ང་བཅས་ཀྱིས་xནང་རྫོང་ཁ་ལྷབ་ཨིན།');
  });

  it('leaves a triple click and a Latin word as they are', async () => {
    await writer.write(`${SENTENCE} don't_go`);
    const [x, y] = await writer.pointAt('ཨིན');
    await writer.page.mouse.dblclick(x + 115, y);
    await eventually(selected, ['t_go']);
    await writer.page.mouse.click(...(await writer.pointAt('སློབ་གྲྭ་')), { clickCount: 3 });
    await writer.type('x');
    await eventually(() => writer.text(), 'x');
  });

  it("tints the word's occurrences and not its phrase, after a click or a word key", async () => {
    await writer.write(`${SENTENCE}\nརྫོང་ཁ་/ལྷབ་/ཨིན།`);
    await writer.page.mouse.click(...(await writer.pointAt('སློབ་གྲྭ་')));
    await eventually(() => writer.textUnder(OCCURRENCE), ['སློབ་གྲྭ་']);
    await writer.press('Word+ArrowRight', 'Word+ArrowRight');
    await eventually(() => writer.textUnder(OCCURRENCE), ['རྫོང་ཁ་', 'རྫོང་ཁ་']);
  });

  it('tints no phrase when the cursor is after its shad', async () => {
    await writer.write(`${SENTENCE} one`);
    await writer.press('ArrowLeft');
    await eventually(() => writer.textUnder(OCCURRENCE), ['one']);
    await writer.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await eventually(() => writer.textUnder(OCCURRENCE), []);
  });

  it('still tints the occurrences of a Latin word', async () => {
    await writer.write(`${SENTENCE} one\none two`);
    await writer.press('Home');
    await eventually(() => writer.textUnder(OCCURRENCE), ['one', 'one']);
  });

  it('finds whole words only as references', async () => {
    await writer.write(`ང་/ལུ་ ${SENTENCE}\nང་/ལུ་`);
    await writer.page.mouse.click(...(await writer.pointAt('ང་')));
    await writer.press('Shift+F12');
    await eventually(() => writer.page.locator('.peekview-title .meta').innerText(), /\(2\)/);
  });

  it('expands the selection from the word', async () => {
    await writer.page.mouse.click(...(await writer.pointAt('རྫོང་ཁ་')));
    await writer.command('Expand Selection');
    await eventually(selected, ['རྫོང་ཁ་']);
    await writer.command('Expand Selection');
    await eventually(selected, new RegExp(`^${PLAIN}?$`));
  });
});
