import { ConfigurationTarget, env, l10n, Uri, window, workspace, type ExtensionContext } from 'vscode';
import type { TextDocument } from 'vscode';
import { missingLayout } from './layout';
import type { Script } from './scripts';

function missingFrom(document: TextDocument, scripts: Script[]): [string, unknown][] {
  const editor = workspace.getConfiguration('editor', document);
  const current = {
    fontFamily: editor.get('fontFamily', ''),
    fontSize: editor.get('fontSize', 0),
    lineHeight: editor.get('lineHeight', 0),
    wordWrap: editor.get('wordWrap', 'off'),
    wrappingStrategy: editor.get('wrappingStrategy', 'simple'),
  };
  return Object.entries(missingLayout(current, scripts));
}

export async function offerLayout(document: TextDocument, scripts: Script[]): Promise<void> {
  const script = scripts.find((one) => missingFrom(document, [one]).length > 0) ?? scripts.at(0);
  if (!script) return;
  const missing = missingFrom(document, scripts);
  const [apply, getFont] = [l10n.t('Apply'), l10n.t('Get a Font')];
  const offer = l10n.t(
    'Make this script easier to read? Tsheg can set the font, size, line height and wrapping for this kind of file. It needs a font such as {0} or {1}.',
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
    if (missing.length > 0) await offerLayout(document, scripts);
  }
}

/** Asks once for each script, whatever the answer, and only where there is something to change. */
export async function offerLayoutOnce(
  { globalState }: ExtensionContext,
  document: TextDocument,
  scripts: Script[],
): Promise<void> {
  const keyOf = ({ name }: Script): string => `layoutOffered:${name}`;
  const due = scripts.filter((script) => !globalState.get(keyOf(script)) && missingFrom(document, [script]).length > 0);
  if (due.length === 0) return;
  await Promise.all(due.map((script) => globalState.update(keyOf(script), true)));
  await offerLayout(document, due);
}

/** As an untitled copy, which the writer can change freely. */
export async function openSample({ extensionUri }: ExtensionContext): Promise<void> {
  const bytes = await workspace.fs.readFile(Uri.joinPath(extensionUri, 'examples/sample.txt'));
  const content = new TextDecoder().decode(bytes);
  await window.showTextDocument(await workspace.openTextDocument({ content, language: 'dzongkha' }));
}
