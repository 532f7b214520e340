// A language client for tests and benchmarks. It runs the built server as an editor would.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node';
import type { ApplyWorkspaceEditParams, ClientCapabilities, Position, Range } from 'vscode-languageserver';
import type { TextDocumentEdit, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { commandId, COUNTS, VIEWPORT, WORDS } from '../../server/src/protocol';
import type { CommandArgument, CommandName, CommandResults, DocumentCounts } from '../../server/src/protocol';
import type { InitializationOptions, Words } from '../../server/src/protocol';

export interface ClientOptions {
  /** The server's home folder, where the personal word list is. */
  home: string;
  folders?: string[];
  capabilities?: ClientCapabilities;
  options?: InitializationOptions;
}

export const EXTENSION: Partial<ClientOptions> = {
  capabilities: { workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } } },
  options: { customMessages: true },
};

export const uriOf = (path: string): string => pathToFileURL(path).href;

export class Client {
  readonly process: ChildProcessWithoutNullStreams;
  readonly connection: MessageConnection;
  readonly received: { method: string; params: unknown }[] = [];
  readonly documents = new Map<string, ClientDocument>();
  readonly initialized: Promise<void>;
  /** Runs between the server's asking for an edit and the client's making it. */
  beforeEdit?: () => void;
  private readonly arrivals = new EventEmitter();

  constructor({ home, folders = [], capabilities = {}, options }: ClientOptions) {
    const env = { ...process.env, HOME: home, USERPROFILE: home };
    this.process = spawn(process.execPath, [join(process.cwd(), 'dist/server.js'), '--stdio'], { env });
    this.connection = createMessageConnection(this.process.stdout, this.process.stdin);
    this.connection.onNotification((method: string, params: unknown) => {
      this.received.push({ method, params });
      this.arrivals.emit('message');
    });
    this.connection.onRequest('workspace/applyEdit', (params: ApplyWorkspaceEditParams) => this.applyEdit(params));
    this.connection.listen();
    const workspaceFolders = folders.map((uri) => ({ uri, name: uri }));
    const params = { processId: null, rootUri: null, capabilities, workspaceFolders, initializationOptions: options };
    this.initialized = this.connection.sendRequest('initialize', params).then(() => this.notify('initialized', {}));
  }

  notify(method: string, params: object): void {
    this.connection.sendNotification(method, params).catch(() => {});
  }

  all<Params>(method: string): Params[] {
    return this.received.filter((message) => message.method === method).map(({ params }) => params as Params);
  }

  /** Waits until the latest notification of this kind, for this URI if one is given, passes the test. */
  async latest<Params>(method: string, test: (params: Params) => boolean, uri?: string): Promise<Params> {
    for (;;) {
      const params = this.all<Params & { uri?: string }>(method).findLast((each) => !uri || each.uri === uri);
      if (params && test(params)) return params;
      await once(this.arrivals, 'message');
    }
  }

  open(text: string, uri = `untitled:${this.documents.size}`, languageId = 'plaintext'): ClientDocument {
    const document = new ClientDocument(this, TextDocument.create(uri, languageId, 1, text));
    this.documents.set(uri, document);
    this.notify('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
    return document;
  }

  run<Name extends CommandName>(name: Name, argument?: CommandArgument): Promise<CommandResults[Name]> {
    const params = { command: commandId(name), arguments: argument && [argument] };
    return this.connection.sendRequest('workspace/executeCommand', params);
  }

  async stop(): Promise<void> {
    this.connection.dispose();
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  applyEdit({ edit }: ApplyWorkspaceEditParams): { applied: boolean } {
    this.beforeEdit?.();
    const versioned = edit.documentChanges?.[0] as TextDocumentEdit | undefined;
    const [uri, edits] = versioned
      ? [versioned.textDocument.uri, versioned.edits]
      : Object.entries(edit.changes ?? {})[0];
    const document = this.documents.get(uri) as ClientDocument;
    if (versioned && versioned.textDocument.version !== document.version) return { applied: false };
    document.change((edits as TextEdit[]).toReversed().map(({ range, newText }) => ({ range, text: newText })));
    return { applied: true };
  }
}

export class ClientDocument {
  readonly uri: string;
  version = 1;

  constructor(
    private readonly client: Client,
    readonly model: TextDocument,
  ) {
    this.uri = model.uri;
  }

  range(start: number, end = start): Range {
    return { start: this.model.positionAt(start), end: this.model.positionAt(end) };
  }

  change(contentChanges: ({ range: Range; text: string } | { text: string })[]): void {
    TextDocument.update(this.model, contentChanges, this.version + 1);
    this.sendChange(contentChanges);
  }

  /** Leaves the client's own copy as it is. */
  sendChange(contentChanges: object[]): void {
    const textDocument = { uri: this.uri, version: ++this.version };
    this.client.notify('textDocument/didChange', { textDocument, contentChanges });
  }

  show(visible: Range, selections: Range[] = []): void {
    this.client.notify(VIEWPORT, { uri: this.uri, visible: [visible], selections });
  }

  words(): Promise<Words> {
    return this.client.latest<Words>(WORDS, ({ version }) => version === this.version, this.uri);
  }

  counts(): Promise<DocumentCounts> {
    return this.client.latest<DocumentCounts>(COUNTS, ({ version }) => version === this.version, this.uri);
  }

  request<Result>(method: string, params: object): Promise<Result> {
    return this.client.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uri }, ...params });
  }

  at<Result>(method: string, position: Position): Promise<Result> {
    return this.request(method, { position, positions: [position], context: { includeDeclaration: true } });
  }

  run<Name extends CommandName>(name: Name, argument?: CommandArgument): Promise<CommandResults[Name]> {
    return this.client.run(name, { uri: this.uri, ...argument });
  }

  close(): void {
    this.client.notify('textDocument/didClose', { textDocument: { uri: this.uri } });
  }
}
