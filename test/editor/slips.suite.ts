import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, sharedWriter } from './shared';

describe('Typing slips', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));
  const squiggles = (): Promise<number> =>
    writer.page.locator('.editor-instance .view-overlays [class*="squiggly"]').count();

  for (const [name, typed, right] of [
    ['a doubled vowel sign', 'རྫོང་ཁ་ཨ\u0f72\u0f72ན།', 'རྫོང་ཁ་ཨིན།'],
    ['a missing tsheg', 'རྫོང་ཁ་སློབགྲྭ་ནང་།', 'རྫོང་ཁ་སློབ་གྲྭ་ནང་།'],
  ]) {
    it(`mends ${name} by quick fix`, async () => {
      await writer.write(typed);
      await eventually(squiggles, 1);
      const { x, y, width } = (await writer.page.locator('.view-overlays [class*="squiggly"]').boundingBox())!;
      await writer.page.mouse.click(x + width / 2, y + 10);
      await writer.codeAction(/./);
      await eventually(() => writer.text(), right);
      await eventually(squiggles, 0);
    });
  }

  it('mends them all at once', async () => {
    await writer.write(PLAIN.replace('ནང་', 'ནང་་').replace('ཨི', 'ཨ\u0f72\u0f72').replace('ཀྱི', 'ཀ\u0f72\u0fb1'));
    await eventually(squiggles, 3);
    await writer.command('Tsheg: Fix All Typing Slips');
    await eventually(() => writer.text(), PLAIN);
  });
});
