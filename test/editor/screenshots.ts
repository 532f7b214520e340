// Takes the pictures in docs/images again. Usage: npx tsx test/editor/screenshots.ts [PATTERN]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/files';
import { eventually } from './harness/eventually';
import { Writer } from './harness/writer';

const SAMPLE = readFileSync(join(ROOT, 'examples/sample.txt'), 'utf8').trim();
const WIDTH = 900;

/** Each sets the scene in a window of this height. */
const SCENES: [name: string, height: number, arrange: (writer: Writer) => Promise<unknown>][] = [
  ['layout', 330, (writer) => writer.page.getByRole('button', { name: 'Apply' }).waitFor()],
  ['words', 300, (writer) => eventually(() => writer.language(), 'Dzongkha')],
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
];

async function main(pattern: RegExp): Promise<void> {
  const settings = {
    'workbench.activityBar.location': 'hidden',
    'workbench.layoutControl.enabled': false,
    'window.commandCenter': false,
    'breadcrumbs.enabled': false,
    'editor.scrollBeyondLastLine': false,
  };
  const writer = await Writer.start({ files: { 'ཡི་གུ.txt': SAMPLE }, settings, scale: 1.5 });
  const { page } = writer;
  try {
    await writer.command('View: Toggle Primary Side Bar Visibility');
    for (const [name, height, arrange] of SCENES) {
      if (pattern.test(name)) {
        await page.setViewportSize({ width: WIDTH, height });
        await arrange(writer);
        await page.screenshot({ path: join(ROOT, `docs/images/${name}.png`), animations: 'disabled' });
      }
      if (name !== 'layout') {
        await writer.press('Escape');
        continue;
      }
      await page.getByRole('button', { name: 'Apply' }).click();
      await eventually(() => writer.settings()['[plaintext]']['editor.wrappingStrategy'], 'advanced');
      await writer.focusEditor();
    }
  } finally {
    await writer.close();
  }
}

void main(new RegExp(process.argv[2] ?? ''));
