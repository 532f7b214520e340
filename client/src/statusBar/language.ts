import { l10n, StatusBarAlignment, window, type Disposable } from 'vscode';
import type { DocumentLanguages } from '../documentLanguages';
import type { ScriptDocuments } from '../scriptDocuments';

/** The language of the cursor's line. It stands left of the count, so that nothing moves when it comes and goes. */
export function showLanguage(documents: ScriptDocuments, languages: DocumentLanguages): Disposable[] {
  const item = window.createStatusBarItem('language', StatusBarAlignment.Right, 102);
  item.name = l10n.t('Tsheg Language');
  item.command = 'tsheg.chooseLanguage';

  function update(): void {
    const editor = documents.activeEditor;
    const language = editor && languages.atCursor(editor);
    if (!editor || !language) return item.hide();
    const name = l10n.t(language.name);
    const isChosen = languages.choiceOf(editor.document) === language.code;
    item.text = isChosen ? `$(pinned) ${name}` : `$(globe) ${name}`;
    item.tooltip = isChosen
      ? l10n.t('You chose {0} for this file. Click to change.', name)
      : l10n.t('This line looks like {0}. Click to choose a language for the file.', name);
    item.show();
  }

  return [
    item,
    languages.onDidChange(update),
    window.onDidChangeActiveTextEditor(update),
    window.onDidChangeTextEditorSelection(update),
  ];
}
