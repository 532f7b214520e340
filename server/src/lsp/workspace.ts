import { LSPErrorCodes, ResponseError, SemanticTokensRefreshRequest } from 'vscode-languageserver/node';
import { messageOf } from '../errors';
import type { ClientCapabilities, Connection, InitializeParams, TextDocumentItem } from 'vscode-languageserver/node';
import { StaleError } from '../features/document/work';
import { Segmenter } from '../features/segmenter';
import { createRuntime } from '../inference/runtime';
import { languageByCode } from '../languages';
import type { InitializationOptions } from '../protocol';
import { OpenDocument } from './openDocument';
import { ClientSettings } from './settings';
import type { Snapshot } from './snapshot';
import { StatusReporter } from './status';
import { WordLists } from './wordLists';

interface ServerOptions extends InitializationOptions {
  modelsDirectory: string;
}

/** All that the server holds for its client: the open documents, and what they share. */
export class Workspace {
  readonly capabilities: ClientCapabilities;
  readonly status: StatusReporter;
  readonly settings: ClientSettings;
  readonly wordLists: WordLists;
  readonly segmenter: Segmenter;
  /** The one last used comes last. */
  private readonly documents = new Map<string, OpenDocument>();

  constructor(
    readonly connection: Connection,
    { capabilities, workspaceFolders, rootUri }: InitializeParams,
    readonly options: ServerOptions,
  ) {
    this.capabilities = capabilities ?? {};
    this.status = new StatusReporter(connection, options.customMessages === true);
    this.settings = new ClientSettings(connection, this.capabilities, () => this.refresh());
    const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    this.wordLists = new WordLists(this, folders);
    const runtime = createRuntime({
      provider: options.provider,
      cudaRuntime: options.cudaRuntime,
      onFallback: (message) => this.status.tell(message),
    });
    this.segmenter = new Segmenter({ ...options, runtime, onAbsent: (message) => this.status.tell(message) });
  }

  get takesVersionedEdits(): boolean {
    return this.capabilities.workspace?.workspaceEdit?.documentChanges === true;
  }

  async checksTyping(uri: string): Promise<boolean> {
    return !this.wordLists.isList(uri) && (await this.settings.of(uri)).checkTyping;
  }

  start(): void {
    this.status.start();
    this.settings.start();
    this.wordLists.start();
  }

  open(item: TextDocumentItem): void {
    this.close(item.uri);
    const document = new OpenDocument(this, item);
    this.documents.set(item.uri, document);
    document.refresh();
  }

  close(uri: string): void {
    const document = this.documents.get(uri);
    this.documents.delete(uri);
    document?.close();
    this.settings.forget(uri);
  }

  isOpen(uri: string): boolean {
    return this.documents.has(uri);
  }

  /** With no URI, the document last used. */
  find(uri = [...this.documents.keys()].at(-1) ?? ''): OpenDocument | undefined {
    const document = this.documents.get(uri);
    if (document && this.documents.delete(uri)) this.documents.set(uri, document);
    return document;
  }

  /** For a change that all documents may feel. */
  refresh(): void {
    for (const document of this.documents.values()) document.refresh();
    this.recolour();
  }

  chooseLanguage(uri: string, code?: string): void {
    try {
      const language = code ? languageByCode(code) : undefined;
      this.find(uri)?.choose(language);
    } catch (error) {
      return this.status.tell(messageOf(error));
    }
    this.recolour();
  }

  private recolour(): void {
    if (!this.capabilities.workspace?.semanticTokens?.refreshSupport) return;
    this.connection.sendRequest(SemanticTokensRefreshRequest.type).catch(() => {});
  }

  /** Answers a standard request. Editors send these unasked, so a failure goes to the status and not to the caller. */
  async answer<Request extends { textDocument: { uri: string } }, Result>(
    request: Request,
    handle: (snapshot: Snapshot, request: Request, workspace: Workspace) => Promise<Result>,
  ): Promise<Result | ResponseError | null> {
    const document = this.find(request.textDocument.uri);
    if (!document?.hasSupportedScript()) return null;
    try {
      return await handle(await document.snapshot(), request, this);
    } catch (error) {
      if (error instanceof StaleError) return new ResponseError(LSPErrorCodes.ContentModified, error.message);
      document.report(error, 'request');
      return null;
    }
  }
}
