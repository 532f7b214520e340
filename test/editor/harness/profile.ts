import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';

/** A new user's folders, all under one root. */
export interface Profile {
  root: string;
  userData: string;
  extensions: string;
  workspace: string;
  trusted: boolean;
  scale: number;
}

export interface ProfileOptions {
  settings?: Record<string, unknown>;
  /** The workspace's files, by relative path. */
  files?: Record<string, string>;
  trusted?: boolean;
  /** Screen pixels to a CSS pixel. */
  scale?: number;
}

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'update.mode': 'none',
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  // These make desktop VS Code draw its menus and dialogs in the page, as the browser's does.
  'files.simpleDialog.enable': true,
  'window.titleBarStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.dialogStyle': 'custom',
};

/** What accepting the first-run offer gives, so that it is not made. */
export const READABLE = {
  'editor.fontFamily': "monospace, 'DDC Uchen', 'Noto Sans Myanmar', 'Noto Sans Devanagari'",
  'editor.fontSize': 20,
  'editor.lineHeight': 2,
  'editor.wordWrap': 'on',
  'editor.wrappingStrategy': 'advanced',
};

export function writeFile(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function createProfile({ settings, files = {}, trusted = true, scale = 1 }: ProfileOptions): Profile {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tsheg-editor-')));
  const [userData, extensions, workspace] = ['user', 'extensions', 'writing'].map((name) => join(root, name));
  mkdirSync(workspace);
  writeFile(join(userData, 'User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));
  for (const [file, content] of Object.entries(files)) writeFile(join(workspace, file), content);
  return { root, userData, extensions, workspace, trusted, scale };
}

export function profileArguments({ userData, extensions, trusted }: Profile): string[] {
  const folders = [`--user-data-dir=${userData}`, `--extensions-dir=${extensions}`];
  return trusted ? [...folders, '--disable-workspace-trust'] : folders;
}

export const WINDOW_SIZE = { width: 1200, height: 720 };

export interface EditorWindow {
  page: Page;
  close(): Promise<void>;
}

/** What the tests need from an editor, which is either desktop VS Code or code-server. */
export interface Launcher {
  /** Installs the .vsix, if there is one, and opens the workspace with one of its files showing. */
  open(profile: Profile, vsix: string | undefined, file: string): Promise<EditorWindow>;
  /** Runs a test module inside the extension host, and rejects if it fails. */
  runInHost(profile: Profile, extension: string, tests: string): Promise<void>;
}
