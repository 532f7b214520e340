import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { SENTENCE, sharedWriter } from './shared';

describe('Statistics', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  it('opens from the count, follows edits, and goes to the occurrences of a word', async () => {
    await writer.write(`${SENTENCE}\nརྫོང་ཁ་/ལྷབ་/ཨིན།`);
    await eventually(() => writer.status(), '10 words');
    await writer.statusItem.click();
    const view = writer.page.frameLocator('iframe.webview').frameLocator('#active-frame');
    await eventually(() => view.locator('dd').allInnerTexts(), ['10', '7', '14', '2', '53']);
    await eventually(() => view.locator('.chart li span:first-child').allInnerTexts(), ['', '', '1', '', '', '', '1']);

    await writer.focusEditor();
    await writer.type(' རྫོང་ཁ།');
    await eventually(() => view.locator('.frequencies a').first().innerText(), /^རྫོང་ཁ་?\s+3$/);
    await view.locator('.frequencies a').first().click();
    await eventually(() => writer.page.locator('.peekview-title .meta').innerText(), /\(3\)/);
  });
});
