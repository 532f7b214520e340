import { window, type Disposable, type TextDocument } from 'vscode';
import { toProtocolRange } from './positions';
import { editorsOf, type ScriptDocuments } from './scriptDocuments';
import type { Server } from './server';

/** Keeps the server told of what is on screen and selected, which is where it finds words first. */
export function reportViewports(server: Server, documents: ScriptDocuments): Disposable[] {
  const due = new Set<TextDocument>();
  let shown: TextDocument[] = window.visibleTextEditors.map(({ document }) => document);

  function send(document: TextDocument): void {
    due.delete(document);
    if (!documents.has(document)) return;
    const editors = editorsOf(document);
    const leading = editors.find((editor) => editor === window.activeTextEditor) ?? editors.at(0);
    void server.sendViewport({
      uri: document.uri.toString(),
      visible: editors.flatMap(({ visibleRanges }) => visibleRanges.map(toProtocolRange)),
      selections: leading?.selections.map(toProtocolRange) ?? [],
    });
  }

  // One keystroke can both move the cursor and scroll.
  function report(document: TextDocument): void {
    if (!documents.has(document) || due.has(document)) return;
    due.add(document);
    setImmediate(send, document);
  }

  return [
    server.onDidOpen(report),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => report(textEditor.document)),
    window.onDidChangeTextEditorSelection(({ textEditor }) => report(textEditor.document)),
    window.onDidChangeActiveTextEditor((editor) => editor && report(editor.document)),
    window.onDidChangeVisibleTextEditors((editors) => {
      const before = shown;
      shown = editors.map(({ document }) => document);
      [...before, ...shown].forEach(report);
    }),
  ];
}
