import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/files';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { sharedWriter } from './shared';

const BURMESE = 'ကျောင်းသားများ/စာအုပ်/ဝယ်သည်။';

// The model's terms let a distributor leave it out.
(existsSync(join(ROOT, 'models/burmese')) ? describe : describe.skip)('Burmese', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  it('is tinted, counted and deleted by word', async () => {
    await writer.write(BURMESE);
    await eventually(() => writer.language(), 'Burmese');
    await eventually(() => writer.status(), '3 words');
    await writer.press('Home', 'Word+Delete');
    await eventually(() => writer.text(), /^စာအုပ်/);
  });

  it('is copied with its affixes marked, or as stems', async () => {
    await writer.write(BURMESE);
    await eventually(() => writer.status(), '3 words');
    await writer.copyAs('Roots and Affixes', /^\[ကျောင်းသား\]\+များ_/);
    await writer.copyAs('Stems', /^ကျောင်းသား စာအုပ် ဝယ်/);
  });

  it('has its affixes dimmed on request', async () => {
    await writer.write(BURMESE);
    const plain = await writer.colourOf('ကျောင်းသား');
    await writer.withSetting('dimAffixes', true, async () => {
      await eventually(() => writer.colourOf('များ'), 'rgb(133, 133, 133)');
      await eventually(() => writer.colourOf('ကျောင်းသား'), plain);
    });
  });

  it('finds occurrences by stem on request', async () => {
    await writer.write(`${BURMESE}\nကျောင်းသား လာသည်။`);
    const occurrences = async () => {
      await writer.page.mouse.click(...(await writer.pointAt('ကျောင်းသား')));
      await writer.page.locator('[class*="wordHighlight"]').first().waitFor();
      const found = await writer.textUnder('[class*="wordHighlight"]');
      await writer.press('Escape', 'End');
      return found;
    };
    await eventually(occurrences, ['ကျောင်းသား']);
    await writer.withSetting('matchByStem', true, () => eventually(occurrences, ['ကျောင်းသားများ', 'ကျောင်းသား']));
  });

  it('in Zawgyi gets a message that names it, and no words', async () => {
    await writer.open('zawgyi.txt');
    await eventually(() => writer.notifications(), /Zawgyi/);
    await eventually(() => writer.statusItem.getAttribute('aria-label'), /Zawgyi/);
    await eventually(() => writer.status(), 'Tsheg');
    await writer.seesWords('');
    await writer.command('Notifications: Clear All Notifications');
  });
});
