import { commands, l10n, window, type Disposable, type TextEditor } from 'vscode';
import type { CommandArgument } from '../../../server/src/protocol';
import { toProtocolRange } from '../positions';
import type { ScriptDocuments } from '../scriptDocuments';

export type EditorCommands = Record<string, (editor: TextEditor) => Promise<void>>;

// LSP's code. Importing it would load the client library at activation.
const CONTENT_MODIFIED = -32801;
const NOTE_MS = 5000;

export function selectionsOf({ document, selections }: TextEditor): CommandArgument {
  const ranges = selections.toSorted((a, b) => a.start.compareTo(b.start)).map(toProtocolRange);
  return { uri: document.uri.toString(), version: document.version, ranges };
}

/** Says quietly what a command did. The text may be the writer's, so it must not turn into icons. */
export function note(message: string): void {
  window.setStatusBarMessage(message.replaceAll('$(', '\\$('), NOTE_MS);
}

/** Notifications make links of Markdown, commands too, and a message can quote a file's name. */
export function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}

export async function reportingFailure(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const { code, message } = error as Error & { code?: unknown };
    if (code !== CONTENT_MODIFIED) void window.showErrorMessage(withoutLinks(message));
    else void window.showWarningMessage(l10n.t('The document changed while Tsheg was working. Run the command again.'));
  }
}

export function registerEditorCommands(documents: ScriptDocuments, handlers: EditorCommands): Disposable[] {
  return Object.entries(handlers).map(([name, handler]) =>
    commands.registerCommand(`tsheg.${name}`, async () => {
      const editor = documents.activeEditor;
      if (editor) await reportingFailure(() => handler(editor));
      else void window.showInformationMessage(l10n.t('Click in a document whose words Tsheg shows, then try again.'));
    }),
  );
}
