import { languages as editorLanguages, window, workspace, type Disposable } from 'vscode';
import { contextKey } from './contextKey';
import type { DocumentLanguages } from './documentLanguages';
import type { ScriptDocuments } from './scriptDocuments';

/** Keeps true the keys by which the manifest shows each command only where it applies. */
export function filterMenus(documents: ScriptDocuments, languages: DocumentLanguages): Disposable[] {
  const keys = ['active', 'hasChoices', 'compounds', 'hasSlips', 'hasHints'];
  const [setActive, setChoices, setCompounds, setSlips, setHints] = keys.map(contextKey);

  function update(): void {
    const editor = documents.activeEditor;
    const isActive = !!editor && languages.servedScripts(editor.document).length > 0;
    setActive(isActive);
    setHints(isActive && documents.hasHints(editor.document));
    setChoices(!!editor && languages.choicesFor(editor.document).length > 0);
    setCompounds(!!editor && languages.atCursor(editor)?.hasCompounds === true);
    setSlips(!!editor && editorLanguages.getDiagnostics(editor.document.uri).some(({ source }) => source === 'tsheg'));
  }

  return [
    languages.onDidChange(update),
    editorLanguages.onDidChangeDiagnostics(update),
    window.onDidChangeActiveTextEditor(update),
    window.onDidChangeTextEditorSelection(update),
    workspace.onDidCloseTextDocument(update),
  ];
}
