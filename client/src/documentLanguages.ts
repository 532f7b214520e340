import { EventEmitter, workspace, type ExtensionContext, type Memento, type TextDocument, type Uri } from 'vscode';
import type { TextEditor } from 'vscode';
import type { LanguageInfo } from '../../server/src/protocol';
import type { ScriptDocuments } from './scriptDocuments';
import type { Script } from './scripts';
import type { Server } from './server';

interface Findings {
  /** In the whole document, once it is counted. */
  codes: string[];
  /** Of the lines near the screen. */
  byLine: Map<number, string>;
  choice?: string;
}

function isWrittenIn({ script: [first] }: LanguageInfo, { pattern }: Script): boolean {
  return pattern.test(String.fromCodePoint(first));
}

function choiceKey(uri: Uri): string {
  return `language:${uri.toString()}`;
}

/** The languages that the server finds in each document, and the writer's own choice, which is kept for each file. */
export class DocumentLanguages {
  private readonly findings = new WeakMap<TextDocument, Findings>();
  private readonly memory: Memento;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly server: Server,
    private readonly documents: ScriptDocuments,
    { globalState, subscriptions }: ExtensionContext,
  ) {
    this.memory = globalState;
    subscriptions.push(
      this.changed,
      documents.onDidFind(() => this.changed.fire()),
      server.onDidOpen((document) => this.findingsOf(document).choice && this.sendChoice(document)),
      server.onCounts(({ uri, languages }) => this.note(uri, { codes: languages })),
      server.onWords(({ uri, lines }) => {
        const byLine = new Map(lines.flatMap(({ line, language }) => (language ? [[line, language] as const] : [])));
        this.note(uri, { byLine });
      }),
      workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri, newUri }) => this.moveChoice(oldUri, newUri))),
    );
  }

  of(document: TextDocument): LanguageInfo[] {
    const { codes, byLine } = this.findingsOf(document);
    const found = new Set([...codes, ...byLine.values()]);
    return this.server.languages.filter(({ code }) => found.has(code));
  }

  atCursor({ document, selection }: TextEditor): LanguageInfo | undefined {
    const found = this.findingsOf(document).byLine.get(selection.active.line);
    return this.server.languages.find(({ code }) => code === found);
  }

  /** The document's scripts that Tsheg has a part in. With none, the editor is left exactly as it was. */
  servedScripts(document: TextDocument): Script[] {
    const installed = this.server.languages;
    return this.documents.scriptsOf(document).filter((script) => {
      if (!script.isShared && installed.length === 0) return true;
      return (script.isShared ? this.of(document) : installed).some((language) => isWrittenIn(language, script));
    });
  }

  choicesFor(document: TextDocument): LanguageInfo[] {
    const scripts = this.documents.scriptsOf(document);
    return this.server.languages.filter((language) => scripts.some((script) => isWrittenIn(language, script)));
  }

  choiceOf(document: TextDocument): string | undefined {
    return this.findingsOf(document).choice;
  }

  async choose(document: TextDocument, code: string | undefined): Promise<void> {
    this.findingsOf(document).choice = code;
    this.sendChoice(document);
    this.changed.fire();
    // The next untitled file will have the same name.
    if (!document.isUntitled) await this.memory.update(choiceKey(document.uri), code);
  }

  private sendChoice(document: TextDocument): void {
    void this.server.sendLanguage({ uri: document.uri.toString(), language: this.choiceOf(document) });
  }

  private moveChoice(from: Uri, to: Uri): void {
    const code = this.memory.get<string>(choiceKey(from));
    if (code === undefined) return;
    void this.memory.update(choiceKey(from), undefined);
    const reopened = this.documents.find(to.toString());
    void (reopened ? this.choose(reopened, code) : this.memory.update(choiceKey(to), code));
  }

  private note(uri: string, latest: Partial<Findings>): void {
    const document = this.documents.find(uri);
    if (!document) return;
    Object.assign(this.findingsOf(document), latest);
    this.changed.fire();
  }

  private findingsOf(document: TextDocument): Findings {
    let findings = this.findings.get(document);
    if (!findings) {
      findings = { codes: [], byLine: new Map(), choice: this.memory.get(choiceKey(document.uri)) };
      this.findings.set(document, findings);
    }
    return findings;
  }
}
