import { deepStrictEqual, match, ok } from 'node:assert';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { sharedWriter } from './shared';

const NEPALI = 'विद्यार्थीहरूले पुस्तकालयमा किताब पढेका छन्।';

describe('Nepali', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));

  async function write(text: string): Promise<void> {
    await writer.write(text);
    await writer.seesWords(text);
    await eventually(() => writer.language(), 'Nepali');
  }

  it('leaves Hindi untouched, unless the writer says that it is Nepali', async () => {
    await writer.open('hindi.txt');
    await eventually(() => writer.offeredCommands(), ['Choose Language of File…', 'Open Sample']);
    await writer.chooseLanguage('Nepali');
    await eventually(() => writer.status(), '9 words');
    await writer.chooseLanguage('Detect');
    await writer.seesWords('');
    await eventually(async () => [await writer.status(), await writer.language()], ['', '']);
  });

  it("shows a word's parts, and copies them", async () => {
    await write(NEPALI);
    match(await writer.hoverOver('विद्यार्थीहरूले'), /विद्या ?\+ ?अर्थी ?\+ ?हरू ?\+ ?ले/);
    await writer.command('Tsheg: Segment and Copy');
    await eventually(() => writer.clipboard(), /^विद्या\+अर्थी\+हरू\+ले /);
  });

  it('splits and joins a compound, with commands that show only here', async () => {
    const compounds = async () => (await writer.offeredCommands('Split')).filter((title) => title.startsWith('Split'));
    deepStrictEqual(await compounds(), ['Split Word Here']);
    await write(NEPALI);
    await eventually(compounds, ['Split Compound']);

    /** A single reading is applied with no question. */
    async function takeFirstReading(expected: RegExp): Promise<void> {
      await eventually(async () => {
        if (await writer.page.getByPlaceholder('Choose a reading').isVisible()) await writer.press('Enter');
        return writer.text();
      }, expected);
    }
    await writer.menu(await writer.pointAt('विद्यार्थीहरूले'), 'Split Compound');
    await takeFirstReading(/^विद्या\+अर्थी\+हरू\+ले /);
    await writer.menu(await writer.pointAt('हरू'), 'Join into Compound');
    await takeFirstReading(new RegExp(`^${NEPALI}$`));
  });

  it('takes a correction of the parts', async () => {
    await write(NEPALI);
    await writer.menu(await writer.pointAt('पुस्तकालयमा'), 'Correct Compound');
    await writer.page.locator('.quick-input-box input').fill('पुस्तक+आलयमा');
    await writer.press('Enter');
    await eventually(() => writer.file('.tsheg/words.txt'), /^पुस्तकालयमा = पुस्तक\+आलयमा$/m);
    ok((await writer.hoverOver('पुस्तकालयमा')).includes('आलयमा'));
  });
});
