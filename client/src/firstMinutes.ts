import { ConfigurationTarget, env, l10n, Uri, window, workspace, type ExtensionContext } from 'vscode';
import type { TextDocument } from 'vscode';
import type { Script } from './scripts';

const OFFERED = 'layoutOffered';
const GENERIC_FAMILY = /,?\s*\b(monospace|serif|sans-serif)\s*$/;

/** The editor settings that the script needs and the document lacks. */
function missingSettings(document: TextDocument, script: Script): Record<string, unknown> {
  const editor = workspace.getConfiguration('editor', document);
  const family = editor.get('fontFamily', '');
  const fontSize = editor.get('fontSize', 0);
  const lineHeight = editor.get('lineHeight', 0);
  const missing: Record<string, unknown> = {};
  if (!script.fonts.some((font) => family.includes(font))) {
    // The writer's own fonts stay first, for Latin text. A generic family goes last, or it would take the script.
    const fonts = [family.replace(GENERIC_FAMILY, ''), ...script.fonts.map((font) => `'${font}'`), 'monospace'];
    missing.fontFamily = fonts.filter(Boolean).join(', ');
  }
  if (fontSize < script.fontSize) missing.fontSize = script.fontSize;
  // From 8 up the setting is in pixels.
  if ((lineHeight < 8 ? lineHeight : lineHeight / fontSize) < script.lineHeight) missing.lineHeight = script.lineHeight;
  if (editor.get('wordWrap') === 'off') missing.wordWrap = 'on';
  if (editor.get('wrappingStrategy') !== 'advanced') missing.wrappingStrategy = 'advanced';
  return missing;
}

export async function offerLayout(document: TextDocument, script: Script): Promise<void> {
  const missing = Object.entries(missingSettings(document, script));
  const [apply, getFont] = [l10n.t('Apply'), l10n.t('Get a Font')];
  const offer = l10n.t(
    'Make this script easier to read? Tsheg can set the font, size, line height and wrapping for {0} files. It needs a font such as {1} or {2}.',
    document.languageId,
    ...script.fonts,
  );
  const done = l10n.t(
    'The layout already suits this script. If its letters look broken, install {0} or {1}.',
    ...script.fonts,
  );
  const choice = await (missing.length > 0
    ? window.showInformationMessage(offer, apply, getFont, l10n.t('No, Thanks'))
    : window.showInformationMessage(done, getFont));
  if (choice === apply) {
    const editor = workspace.getConfiguration('editor', { languageId: document.languageId });
    for (const [name, value] of missing) await editor.update(name, value, ConfigurationTarget.Global, true);
  } else if (choice === getFont) {
    await env.openExternal(Uri.parse(script.fontPage));
    if (missing.length > 0) await offerLayout(document, script);
  }
}

/** Asks once for each script, whatever the answer, and only where there is something to change. */
export async function offerLayoutOnce(
  { globalState }: ExtensionContext,
  document: TextDocument,
  script: Script,
): Promise<void> {
  const key = `${OFFERED}:${script.pattern.source}`;
  if (globalState.get(key) || Object.keys(missingSettings(document, script)).length === 0) return;
  await globalState.update(key, true);
  await offerLayout(document, script);
}

/** As an untitled copy, which the writer can change freely. */
export async function openSample({ extensionUri }: ExtensionContext): Promise<void> {
  const bytes = await workspace.fs.readFile(Uri.joinPath(extensionUri, 'examples/sample.txt'));
  const content = new TextDecoder().decode(bytes);
  await window.showTextDocument(await workspace.openTextDocument({ content, language: 'dzongkha' }));
}
