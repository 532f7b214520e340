import { ok, strictEqual } from 'node:assert';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, SENTENCE, sharedWriter } from './shared';

describe('Suggestions', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));
  // If a whole word is typed while a request is out, the editor reuses the answer for it. A selection cancels the request.
  const cancelRequest = () => writer.press('Mod+a', 'ArrowRight');
  beforeEach(cancelRequest);

  /** Types, and waits for a list that goes on from the last of it. */
  async function suggest(text: string, start: RegExp): Promise<string[]> {
    await writer.type(text);
    await eventually(async () => (await writer.suggestions()).at(0), start);
    return writer.suggestions();
  }

  it('come in place of whole phrases, and Tab takes the first', async () => {
    await writer.type(' ང་བཅས་ཀྱིས་');
    await writer.press('Escape');
    const offered = await suggest('སླ', /^སླ/);
    ok(offered.every((label) => !label.includes('།')));
    strictEqual(await writer.page.locator('.suggest-widget .highlight').count(), 0, 'Bold would tear a stack apart.');
    await writer.press('Tab');
    await eventually(() => writer.text(), new RegExp(`^${PLAIN} ང་བཅས་ཀྱིས་སླ[^ླ]*་`));
  });

  it('take neither Enter nor the space bar, in Markdown too', async () => {
    await writer.open('draft.md');
    await suggest('རྒྱ', /^རྒྱ/);
    await writer.press('Enter');
    await suggest('སླ', /^སླ/);
    await writer.press('Space');
    await eventually(() => writer.text(), 'རྒྱ\nསླ ');
    await eventually(() => writer.suggestions(), []);
  });

  it('leave Enter to the lists of other scripts', async () => {
    await writer.write(`Thimphu ${SENTENCE}`);
    await cancelRequest();
    await suggest(' སླ', /^སླ/);
    await cancelRequest();
    await suggest(' Thi', /^Thimphu$/);
    await writer.press('Enter');
    await eventually(() => writer.text(), `Thimphu ${PLAIN} སླ Thimphu`);
  });

  it("give way to the editor's own when turned off", () =>
    writer.withSetting('suggestWords', false, async () => {
      await writer.type(' ང་བཅས');
      await eventually(async () => {
        await writer.press('Escape', 'Control+Space');
        await writer.page.locator('.suggest-widget.visible .label-name').first().waitFor();
        return writer.suggestions();
      }, [PLAIN]);
    }));
});
