import { commands, window, type Disposable, type Position, type TextDocument } from 'vscode';
import { contextKey } from '../contextKey';
import { scriptOf } from '../scripts';
import { isOn, onDidChangeSettings } from '../settings';
import type { HeldWords } from './heldWords';
import type { Action, KeyQueue } from './keyQueue';

/** By the name of the editor's own command that each stands in for. */
const KEYS: Record<string, Action> = {
  cursorWordLeft: (draft) => draft.move(-1, false),
  cursorWordEndRight: (draft) => draft.move(1, false),
  cursorWordLeftSelect: (draft) => draft.move(-1, true),
  cursorWordEndRightSelect: (draft) => draft.move(1, true),
  deleteWordLeft: (draft) => draft.deleteWord(-1),
  deleteWordRight: (draft) => draft.deleteWord(1),
};

/** Whether one word key from here could meet the script: on this line, or over a line break beside the cursor. */
function nearScript(document: TextDocument, { line, character }: Position): boolean {
  const hasScript = (index: number): boolean =>
    index >= 0 && index < document.lineCount && scriptOf(document.lineAt(index).text) !== undefined;
  const atEnd = character === document.lineAt(line).text.length;
  return hasScript(line) || (character === 0 && hasScript(line - 1)) || (atEnd && hasScript(line + 1));
}

/** The keys are bound only while they can do better than the editor. Elsewhere they never reach the extension. */
export function bindWordKeys(held: HeldWords, queue: KeyQueue): Disposable[] {
  const setBound = contextKey('wordKeys');

  function update(): void {
    const editor = window.activeTextEditor;
    if (!editor || held.of(editor.document).tokens.length === 0 || !isOn('wordSelection')) return setBound(false);
    const { document, selections } = editor;
    setBound(selections.some(({ active }) => nearScript(document, document.validatePosition(active))));
  }

  return [
    held.onDidReceive(update),
    window.onDidChangeActiveTextEditor(update),
    window.onDidChangeTextEditorSelection(update),
    onDidChangeSettings(['wordSelection'], update),
    ...Object.entries(KEYS).map(([name, action]) =>
      commands.registerCommand(`tsheg.${name}`, () => {
        const editor = window.activeTextEditor;
        return editor ? queue.act(editor, action) : commands.executeCommand(name);
      }),
    ),
  ];
}
