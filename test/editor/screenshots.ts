// Takes the pictures in docs/images again. Usage: npx tsx test/editor/screenshots.ts
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/files';
import { eventually } from './harness/eventually';
import { Writer } from './harness/writer';

const SAMPLE = readFileSync(join(ROOT, 'examples/sample.txt'), 'utf8').trim();
const REPORT = [
  '# སྐད་ཡིག་ A report',
  'ང་བཅས་ཀྱིས་ སློབ་གྲྭ་ནང་ རྫོང་ཁ་དང་ **English** གཉིས་ཆ་ར་ལྷབ་ཨིན།',
  '',
  '> དེ་ནས་རྒྱལ་པོས་བློན་པོ་རྣམས་ལ་འདི་སྐད་ཅེས་སྨྲས་སོ།',
].join('\n');
const WIDTH = 900;

/** Each sets the scene in a window of this height. */
const SCENES: [name: string, height: number, arrange: (writer: Writer) => Promise<unknown>][] = [
  [
    'layout',
    330,
    async (writer) => {
      await eventually(() => writer.status(), /words/);
      await writer.focusEditor();
      await offerLayout(writer);
    },
  ],
  [
    'words',
    290,
    async (writer) => {
      await acceptLayout(writer, '[plaintext]');
      await writer.press('Escape');
      await eventually(() => writer.language(), 'Dzongkha');
    },
  ],
  [
    'correct',
    520,
    async (writer) => {
      await writer.page.mouse.click(...(await writer.pointAt('ཐིམ་ཕུག་')), { button: 'right' });
      await writer.page.getByRole('menuitem', { name: 'Split Word Here' }).hover();
    },
  ],
  [
    'statistics',
    560,
    async (writer) => {
      await writer.statusItem.click();
      await writer.page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('dl').waitFor();
      await writer.page.mouse.move(0, 0);
    },
  ],
  [
    'suggestions',
    400,
    async (writer) => {
      await writer.command('View: Close Editors in Other Groups');
      await writer.write('ང་བཅས་/ཀྱིས་/');
      await writer.type('སླ');
      await eventually(() => writer.suggestions(), /^སླ/);
    },
  ],
  [
    'languages',
    270,
    async (writer) => {
      await writer.open('report.md');
      await writer.focusEditor();
      await acceptLayout(writer, '[markdown]');
      await writer.hoverOver('སྨྲས་');
    },
  ],
];

/** Afresh, since an earlier offer hides itself after a while. */
async function offerLayout(writer: Writer): Promise<void> {
  await writer.command('Tsheg: Set Up Font and Layout');
  await writer.page.getByRole('button', { name: 'Apply' }).waitFor();
}

async function acceptLayout(writer: Writer, language: string): Promise<void> {
  await offerLayout(writer);
  await writer.page.getByRole('button', { name: 'Apply' }).click();
  await eventually(() => writer.userSettings()[language]['editor.wrappingStrategy'], 'advanced');
  await writer.focusEditor();
}

async function main(): Promise<void> {
  const settings = {
    'workbench.activityBar.location': 'hidden',
    'workbench.layoutControl.enabled': false,
    'window.commandCenter': false,
    'breadcrumbs.enabled': false,
    'editor.scrollBeyondLastLine': false,
  };
  const writer = await Writer.start({ files: { 'ཡི་གུ.txt': SAMPLE, 'report.md': REPORT }, settings, scale: 1.5 });
  const { page } = writer;
  try {
    await writer.command('View: Toggle Primary Side Bar Visibility');
    for (const [name, height, arrange] of SCENES) {
      await page.setViewportSize({ width: WIDTH, height });
      await arrange(writer);
      await writer.nextFrame();
      await page.screenshot({ path: join(ROOT, `docs/images/${name}.png`), animations: 'disabled' });
      if (await page.getByRole('menu').isVisible()) await writer.press('Escape');
    }
  } finally {
    await writer.close();
  }
}

void main();
