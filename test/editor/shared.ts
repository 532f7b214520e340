import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './harness/eventually';
import { READABLE } from './harness/profile';
import { Writer } from './harness/writer';

/** A sentence whose words no model should doubt. */
export const SENTENCE = 'ང་བཅས་/ཀྱིས་/སློབ་གྲྭ་/ནང་/རྫོང་ཁ་/ལྷབ་/ཨིན།';
export const PLAIN = SENTENCE.replaceAll('/', '');
/** Those tests that stop or kill a process need POSIX signals. */
export const withSignals = process.platform === 'win32' ? it.skip : it;

const FILES = {
  'page.txt': `${PLAIN}\n`,
  'english.txt': 'Only English here.\n',
  '.vscode/settings.json': '{}',
  'notes.md': '',
  'draft.md': '',
  'draft {a}.txt': PLAIN,
  'chosen.txt': PLAIN,
  'hindi.txt': 'यह किताब मेरी है और मैं इसे पढ़ता हूँ।',
  'zawgyi.txt': 'ျမန္မာစာကို ေလ့လာေနပါတယ္။',
  'code.js': `// ${PLAIN}\n`,
};

let started: Promise<Writer> | undefined;

/** The editor that most suites share. Each test starts in page.txt, with nothing else open and no corrections. */
export function sharedWriter(use: (writer: Writer) => void): void {
  beforeEach(async () => {
    const settings = { ...READABLE, 'files.autoSave': 'afterDelay', 'editor.renderWhitespace': 'none' };
    const writer = await (started ??= Writer.start({ settings, files: FILES }));
    rmSync(join(writer.profile.workspace, '.tsheg/words.txt'), { force: true });
    await writer.press('Escape');
    if ((await writer.page.locator('.tab').allInnerTexts()).join().trim() !== 'page.txt') {
      await writer.command('View: Close All Editor Groups');
      await eventually(() => writer.page.locator('.tab').count(), 0);
      await writer.open('page.txt');
    }
    await writer.focusEditor();
    await writer.write(SENTENCE);
    use(writer);
  });
}

export async function closeSharedWriter(): Promise<void> {
  await (await started)?.close();
  started = undefined;
}

export async function screenshotSharedWriter(path: string): Promise<void> {
  await (await started)?.page.screenshot({ path });
}
