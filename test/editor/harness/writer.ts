import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { packageExtension } from '../../../scripts/package';
import { HOST_TARGET } from '../../../scripts/runtime';
import { eventually, PATIENCE_MS } from './eventually';
import { findEditor } from './findEditor';
import { createProfile, writeFile, type EditorWindow, type Profile, type ProfileOptions } from './profile';
import { boxes, EDITOR, visibleLines, type Box } from './screen';

const DECORATION = '.cdr[class*="TextEditorDecorationType"]';
const RETRY_MS = 2000;
const MAC = process.platform === 'darwin';

let vsix: Promise<string> | undefined;

async function packageOnce(): Promise<string> {
  if (process.env.TSHEG_VSIX) return resolve(process.env.TSHEG_VSIX);
  const directory = mkdtempSync(join(tmpdir(), 'tsheg-vsix-'));
  process.once('exit', () => rmSync(directory, { recursive: true }));
  return packageExtension(HOST_TARGET, directory);
}

/** Someone at a real editor with the packaged extension installed: they press keys, click, and see the screen. */
export class Writer {
  readonly page: Page;

  private constructor(
    readonly profile: Profile,
    private readonly window: EditorWindow,
  ) {
    this.page = window.page;
    this.page.setDefaultTimeout(PATIENCE_MS);
  }

  /** Starts an editor for a new user, showing the first of the files. A `bare` one lacks the extension. */
  static async start(options: ProfileOptions & { files: Record<string, string>; bare?: boolean }): Promise<Writer> {
    const profile = createProfile(options);
    const [editor, extension] = await Promise.all([findEditor(), (vsix ??= packageOnce())]);
    const window = await editor.open(profile, options.bare ? undefined : extension, Object.keys(options.files)[0]);
    const writer = new Writer(profile, window);
    await writer.page.waitForSelector('.editor-instance .monaco-editor.focused .view-line', { timeout: 240_000 });
    return writer;
  }

  async install(): Promise<void> {
    const title = 'Extensions: Install from VSIX';
    await this.untilListed(title);
    await this.command(title);
    const dialog = this.page.locator('.quick-input-widget', {
      has: this.page.getByRole('button', { name: 'Install' }),
    });
    await dialog.waitFor();
    // The dialog overwrites what is typed, and ignores Enter, while it lists a folder.
    await eventually(async () => {
      if (!(await dialog.isVisible())) return;
      await dialog.locator('.quick-input-box input').fill((await vsix) as string, { timeout: RETRY_MS });
      await this.press('Enter');
      await dialog.waitFor({ state: 'hidden', timeout: RETRY_MS });
    }, undefined);
    await this.untilListed('Tsheg: Open Sample');
  }

  async close(): Promise<void> {
    await this.window.close();
    rmSync(this.profile.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** "Word" is the modifier of the word keys, and "Mod" that of the other shortcuts. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key.replace('Word+', MAC ? 'Alt+' : 'Control+').replace('Mod+', 'ControlOrMeta+'));
    }
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  /** Replaces the document. Where slashes mark its words, it waits until they are tinted so. */
  async write(marked: string): Promise<void> {
    const text = marked.replaceAll('/', '');
    await this.press('Mod+a', 'Backspace');
    // The count shows that the extension has caught up, so that no tints of the old text are still on their way.
    await eventually(async () => (await this.text()) + (await this.status()), /^(0 words)?$/);
    await this.page.keyboard.insertText(text);
    await eventually(() => this.text(), text);
    if (text !== marked) await this.seesWords(marked);
  }

  seesWords(marked: string): Promise<void> {
    const words = marked.match(/[\p{L}\p{M}\u0f0b]+/gu)?.filter((word) => !/^[a-z]+$/i.test(word)) ?? [];
    return eventually(async () => (await this.tints()).map(({ text }) => text), words);
  }

  /** Until what the editor has been given so far is drawn. */
  async nextFrame(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  async text(): Promise<string> {
    return (await visibleLines(this.page)).join('\n');
  }

  async tints(): Promise<Box[]> {
    return (await boxes(this.page, DECORATION)).filter(({ dotted }) => !dotted);
  }

  async unsureMarks(): Promise<Box[]> {
    return (await boxes(this.page, DECORATION)).filter(({ dotted }) => dotted);
  }

  async textUnder(selector: string): Promise<string[]> {
    return (await boxes(this.page, selector)).map(({ text }) => text).filter(Boolean);
  }

  /** The colour of the letters of the first drawn stretch that holds this text. */
  colourOf(text: string): Promise<string> {
    const stretch = this.page.locator(`${EDITOR} .view-line > span > span`, { hasText: text }).first();
    return stretch.evaluate((element) => getComputedStyle(element).color);
  }

  async hoverOver(word: string): Promise<string> {
    await this.page.mouse.move(...(await this.pointAt(word)), { steps: 2 });
    const hover = this.page.locator('.editor-instance .monaco-hover .hover-row', { hasNotText: 'Loading' });
    return (await hover.filter({ visible: true }).first().innerText()).replaceAll('\u00a0', ' ');
  }

  async copyAs(format: string, expected: RegExp | string): Promise<string> {
    await this.command('Tsheg: Copy As');
    await this.page.getByPlaceholder('Copy as…').waitFor();
    await this.pick(format);
    await eventually(() => this.clipboard(), expected);
    return this.clipboard();
  }

  async chooseLanguage(name: string): Promise<void> {
    await this.command('Tsheg: Choose Language of File');
    await this.page.getByPlaceholder('Choose the language').waitFor();
    await this.pick(name);
  }

  /** Does something with a setting of Tsheg's turned the other way. */
  async withSetting(name: string, value: boolean, work: () => Promise<void>): Promise<void> {
    const path = join(this.profile.workspace, '.vscode/settings.json');
    writeFile(path, JSON.stringify({ [`tsheg.${name}`]: value }));
    try {
      await work();
    } finally {
      writeFile(path, '{}');
    }
  }

  /** The middle of a tinted word. */
  async pointAt(word: string): Promise<[number, number]> {
    let tints: Box[] = [];
    await eventually(
      async () => `/${(tints = await this.tints()).map(({ text }) => text).join('/')}/`,
      new RegExp(`/${word}/`),
    );
    const { x, y, width, height } = tints.find(({ text }) => text === word)!;
    return [x + width / 2, y + height / 2];
  }

  /** Types into the open quick pick, and clicks the row whose label starts so. */
  async pick(label: string, typed = label): Promise<void> {
    await this.page.locator('.quick-input-box input').fill(typed);
    const row = this.page.locator('.quick-input-list .label-name', { hasText: new RegExp(`^${label}`) });
    await row.first().click();
  }

  /** The palette lists only what there was when it opened, so this opens it until it has the command. */
  private untilListed(label: string): Promise<void> {
    return eventually(async () => {
      await this.press('F1');
      await this.page.locator('.quick-input-box input').fill(`>${label}`);
      const row = this.page.locator('.quick-input-list .label-name', { hasText: new RegExp(`^${label}`) });
      await row
        .first()
        .waitFor({ timeout: RETRY_MS })
        .finally(() => this.press('Escape'));
    }, undefined);
  }

  /** The labels of the open quick pick. */
  choices(): Promise<string[]> {
    return this.page.locator('.quick-input-list .label-name').filter({ visible: true }).allInnerTexts();
  }

  /** Tsheg's commands that the palette shows for what is typed, without their category. */
  async offeredCommands(typed = ''): Promise<string[]> {
    await this.press('F1');
    await this.page.locator('.quick-input-box input').fill(`>Tsheg: ${typed}`);
    await this.page
      .locator('.quick-input-list .label-name', { hasText: /^Tsheg: / })
      .first()
      .waitFor();
    const labels = await this.choices();
    await this.press('Escape');
    return labels.flatMap((label) => /^Tsheg: (.*)/.exec(label)?.[1] ?? []).sort();
  }

  userSettings(): Record<string, any> {
    return JSON.parse(readFileSync(join(this.profile.userData, 'User/settings.json'), 'utf8'));
  }

  async command(title: string, typed = title): Promise<void> {
    await this.press('F1');
    await this.pick(title, `>${typed}`);
  }

  async open(file: string): Promise<void> {
    await this.press('Mod+p');
    await this.pick(file);
    await this.page.locator('.editor-group-container.active .tab.active', { hasText: file }).waitFor();
    await this.page.waitForSelector('.editor-instance .monaco-editor.focused');
  }

  /** A menu takes no click until the pointer has rested on it, so the item is chosen with Enter. */
  async menu(at: [number, number], item: string): Promise<void> {
    await this.page.mouse.click(...at, { button: 'right' });
    await this.page.getByRole('menuitem', { name: item }).hover();
    await this.press('Enter');
  }

  async codeAction(title: string | RegExp): Promise<void> {
    await this.press('Mod+.');
    const { x, y } = (await this.page
      .locator('.action-widget .monaco-list-row.action', { hasText: title })
      .first()
      .boundingBox())!;
    // The widget ignores clicks until the pointer moves.
    await this.page.mouse.move(x + 30, y + 8);
    await this.page.mouse.click(x + 34, y + 10);
  }

  async focusEditor(): Promise<void> {
    const { height } = (await this.page.locator(EDITOR).boundingBox())!;
    await this.page.locator(EDITOR).click({ position: { x: 300, y: height - 10 } });
  }

  async language(): Promise<string> {
    const item = this.page.locator('[id="tsheg.tsheg.language"]');
    return (await item.allInnerTexts()).join().trim();
  }

  /** The labels in the open list of suggestions. */
  suggestions(): Promise<string[]> {
    return this.page.locator('.suggest-widget.visible .label-name').allInnerTexts();
  }

  get statusItem() {
    return this.page.locator('[id="tsheg.tsheg.status"]');
  }

  async status(): Promise<string> {
    // In one step, since the item may go at any moment.
    return (await this.statusItem.filter({ visible: true }).allInnerTexts()).join('').trim();
  }

  async notifications(): Promise<string> {
    return (await this.page.locator('.notification-list-item-message').allInnerTexts()).join('\n');
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  file(name: string): string | undefined {
    const path = join(this.profile.workspace, name);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  }

  /** This editor's language server and extension host, known by the folder that only it runs from. */
  processes(): { server: number; host: number } | undefined {
    const lines = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' }).split('\n');
    const line = lines.find((line) => line.includes(this.profile.extensions) && line.includes('server.js'));
    const [server, host] = line?.trim().split(/\s+/).map(Number) ?? [];
    return line ? { server, host } : undefined;
  }

  /** Does something while one of them is frozen, which is the worst that a busy machine can do. */
  async whileFrozen(name: 'server' | 'host', work: () => Promise<void>): Promise<void> {
    const id = this.processes()![name];
    process.kill(id, 'SIGSTOP');
    try {
      await work();
    } finally {
      process.kill(id, 'SIGCONT');
    }
  }
}
