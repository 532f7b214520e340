import { ok, strictEqual } from 'node:assert';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './harness/eventually';
import type { Writer } from './harness/writer';
import { PLAIN, SENTENCE, sharedWriter, withSignals } from './shared';

function filesEnding(directory: string, ending: string): string[] {
  const files = readdirSync(directory, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith(ending)).map((file) => join(directory, file));
}

describe('Faults', () => {
  let writer: Writer;
  sharedWriter((shared) => (writer = shared));
  const killServer = (): boolean => process.kill(writer.processes()!.server, 'SIGKILL');

  withSignals('recovers quietly when the server is killed while typing', async () => {
    await writer.type(' རྒྱལ་');
    killServer();
    await writer.page.keyboard.type('ཁབ་ལུ་', { delay: 30 });
    await writer.seesWords(`${SENTENCE} རྒྱལ་ཁབ་/ལུ་`);
    await eventually(() => writer.status(), '9 words');
    strictEqual(await writer.notifications(), '');
  });

  withSignals('makes no edit when the document changes during a command', async () => {
    await writer.whileFrozen('server', async () => {
      await writer.press('Home');
      await writer.command('Tsheg: Segment in Place');
      await eventually(() => writer.page.locator('[id="status.progress"]').innerText(), /Tsheg/);
      await writer.type('abc ');
    });
    await eventually(() => writer.notifications(), /document (has )?changed/);
    strictEqual(await writer.text(), `abc ${PLAIN}`);
    await writer.command('Notifications: Clear All Notifications');
  });

  withSignals('explains a damaged model, keeps the keys working, and restarts once it is mended', async () => {
    const [model] = filesEnding(writer.profile.extensions, join('dzongkha', 'model.onnx'));
    const whole = readFileSync(model);
    try {
      writeFileSync(model, whole.subarray(0, 1000));
      killServer();
      await writer.statusItem.locator('.codicon-error').waitFor();
      await writer.seesWords('');
      await writer.press('Word+ArrowLeft', 'x');
      await eventually(() => writer.text(), `x${PLAIN}`);
      await writer.statusItem.click();
      await eventually(() => writer.notifications(), /model/);
    } finally {
      writeFileSync(model, whole);
    }
    await writer.page.getByRole('button', { name: 'Restart' }).click();
    await writer.seesWords(SENTENCE);

    const log = (): string =>
      filesEnding(writer.profile.userData, 'Tsheg.log')
        .map((file) => readFileSync(file, 'utf8'))
        .join();
    await eventually(log, /model/);
    ok(!/\p{Script=Tibetan}/u.test(log()));
  });
});
