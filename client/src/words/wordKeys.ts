import { commands, window, type Disposable, type Position, type TextDocument } from 'vscode';
import { contextKey } from '../contextKey';
import { hasScript } from '../scripts';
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
  const onLine = (index: number): boolean =>
    index >= 0 && index < document.lineCount && hasScript(document.lineAt(index).text);
  const atEnd = character === document.lineAt(line).text.length;
  return onLine(line) || (character === 0 && onLine(line - 1)) || (atEnd && onLine(line + 1));
}

const REHEARSAL = 'rehearsal';

/** The editor delays each command's first run, to activate extensions, and later keys would get here before it. */
function rehearse(): void {
  const idleRuns = Object.keys(KEYS).map((name) => ({ command: `tsheg.${name}`, args: REHEARSAL }));
  for (const run of idleRuns) void commands.executeCommand('runCommands', { commands: [run] });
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

  const disposables = [
    held.onDidReceive(update),
    window.onDidChangeActiveTextEditor(update),
    window.onDidChangeTextEditorSelection(update),
    onDidChangeSettings(['wordSelection'], update),
    ...Object.entries(KEYS).map(([name, action]) =>
      commands.registerCommand(`tsheg.${name}`, (argument: unknown) => {
        if (argument === REHEARSAL) return;
        const editor = window.activeTextEditor;
        return editor ? queue.act(editor, action) : commands.executeCommand(name);
      }),
    ),
  ];
  rehearse();
  return disposables;
}
