import { EventEmitter, languages, window, workspace, type Disposable, type TextDocument } from 'vscode';
import type { TextEditor } from 'vscode';
import { SCRIPTS, type Script } from './scripts';

export const PROSE = [
  { language: 'plaintext' },
  { language: 'markdown' },
  { language: 'dzongkha' },
  // The editor guesses an untitled file's language, and may guess wrong.
  { scheme: 'untitled' },
];

export const WORD_LIST = { pattern: '**/.tsheg/words.txt' };

const HINT = /[\u200b\u2060]/;

/** Knows which open documents are prose, their scripts, and their hints. What one had counts until it is closed. */
export class ScriptDocuments {
  private readonly scripts = new Map<TextDocument, Script[]>();
  private readonly hinted = new WeakSet<TextDocument>();
  private readonly found = new EventEmitter<TextDocument>();
  readonly onDidFind = this.found.event;

  constructor(subscriptions: Disposable[]) {
    subscriptions.push(
      this.found,
      workspace.onDidOpenTextDocument((document) => this.examine(document, () => document.getText())),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) =>
        this.examine(document, () => contentChanges.map(({ text }) => text).join('')),
      ),
      workspace.onDidCloseTextDocument((document) => this.scripts.delete(document)),
    );
  }

  examineOpenDocuments(): void {
    for (const document of workspace.textDocuments) this.examine(document, () => document.getText());
  }

  has(document: TextDocument): boolean {
    return this.scripts.has(document);
  }

  hasHints(document: TextDocument): boolean {
    return this.hinted.has(document);
  }

  scriptsOf(document: TextDocument): Script[] {
    return this.scripts.get(document) ?? [];
  }

  find(uri: string): TextDocument | undefined {
    return [...this.scripts.keys()].find((document) => document.uri.toString() === uri);
  }

  get activeEditor(): TextEditor | undefined {
    const editor = window.activeTextEditor;
    return editor && this.has(editor.document) ? editor : undefined;
  }

  private examine(document: TextDocument, newText: () => string): void {
    if (!languages.match(PROSE, document) || languages.match(WORD_LIST, document)) return;
    const text = newText();
    if (HINT.test(text)) this.hinted.add(document);
    const known = this.scriptsOf(document);
    const scripts = SCRIPTS.filter((script) => known.includes(script) || script.pattern.test(text));
    if (scripts.length === known.length) return;
    this.scripts.set(document, scripts);
    this.found.fire(document);
  }
}

export function editorsOf(document: TextDocument): TextEditor[] {
  return window.visibleTextEditors.filter((editor) => editor.document === document);
}
