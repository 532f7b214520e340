import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { eventually } from './harness/eventually';
import { Writer } from './harness/writer';
import { closeSharedWriter, SENTENCE, withSignals } from './shared';

describe('A new user in Restricted Mode, who installs with a file open', () => {
  let writer: Writer;
  const settings = () => writer.userSettings();
  const fontSize = () => writer.page.$eval('.editor-instance .view-lines', (lines) => getComputedStyle(lines).fontSize);

  before(async () => {
    await closeSharedWriter();
    const files = { 'letter.txt': 'Dear Pema,', '.vscode/settings.json': '{ "tsheg.model": "elsewhere" }' };
    writer = await Writer.start({ trusted: false, files, bare: true });
    await writer.page.locator('[id="status.workspaceTrust"]', { hasText: 'Restricted Mode' }).waitFor();
    await writer.install();
  });
  after(() => writer.close());

  withSignals('has no server running for English', async () => {
    // The log's channel shows that the extension is active.
    await eventually(async () => {
      await writer.press('Escape');
      await writer.command('Output: Show Output Channels');
      await writer.page.getByPlaceholder('Select Output Channel').fill('Tsheg');
      return writer.choices();
    }, ['Tsheg']);
    await writer.press('Escape');
    strictEqual(writer.processes(), undefined);
  });

  it('sees the words at once, with no box round each letter', async () => {
    await writer.focusEditor();
    await writer.write(SENTENCE);
    await writer.type(' é');
    await eventually(() => writer.textUnder('.unicode-highlight'), ['é']);
  });

  it('is offered a layout, which changes nothing until it is accepted', async () => {
    // On a slow machine the offer has hidden itself by now.
    await writer.page.locator('[id="status.notifications"]').click();
    await eventually(() => writer.notifications(), /easier to read.*DDC Uchen/);
    strictEqual(settings()['[plaintext]'], undefined);
    await writer.page.getByRole('button', { name: 'Apply' }).click();
    await eventually(fontSize, '20px');
    await eventually(() => settings()['[plaintext]']['editor.wrappingStrategy'], 'advanced');
    ok(settings()['[plaintext]']['editor.fontFamily'].includes('DDC Uchen'));
    await writer.focusEditor();
    await writer.write('ང་ ལུ་');
    await writer.seesWords('ང་ ལུ་');
    const [first, second] = await writer.tints();
    ok(second.x - first.x - first.width > 5, 'A space must stay visible.');
    deepStrictEqual(
      Object.keys(settings()).filter((name) => /^editor\.(font|line|w)/.test(name)),
      [],
    );
    // The extension hears of the new settings a little after the file has them.
    await eventually(
      () => writer.command('Tsheg: Set Up Font and Layout').then(() => writer.notifications()),
      /already suits/,
    );
  });

  it('opens the sample from the walkthrough, readable as it is', async () => {
    await writer.command('Welcome: Open Walkthrough');
    await writer.page.getByPlaceholder(/walkthrough/i).waitFor();
    await writer.pick('Get Started with Tsheg');
    await writer.page.locator('.monaco-button', { hasText: 'Open Sample' }).click();
    await eventually(async () => (await writer.tints()).length > 30, true);
    strictEqual(await fontSize(), '20px');
  });
});
