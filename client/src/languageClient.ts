import { FileSystemError, languages, Uri, workspace, type LogOutputChannel, type TextDocument } from 'vscode';
import { CloseAction, DidOpenTextDocumentNotification, LanguageClient } from 'vscode-languageclient/node';
import { RevealOutputChannelOn, State, TransportKind, type Middleware } from 'vscode-languageclient/node';
import type { ErrorHandler } from 'vscode-languageclient/node';
import { READ_FILE, WRITE_FILE } from '../../server/src/protocol';
import type { CommandArgument, FileParams, InitializationOptions } from '../../server/src/protocol';
import { PROSE, WORD_LIST, type ScriptDocuments } from './scriptDocuments';
import { provideDocumentHighlights } from './words/phraseTint';

export interface ClientHost {
  serverPath: string;
  log: LogOutputChannel;
  documents: ScriptDocuments;
  initializationOptions(): InitializationOptions;
  /** The server has been sent the document, which happens again after a restart. */
  onOpen(document: TextDocument): void;
  onCrash(restarts: boolean): void;
  provideCompletionItem: Middleware['provideCompletionItem'];
  /** Runs a command that the server put in a code action. */
  runCommand(id: string, argument: CommandArgument): Promise<void>;
}

async function readFile({ uri }: FileParams): Promise<string | null> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await workspace.fs.readFile(Uri.parse(uri)));
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return null;
    throw error;
  }
}

async function writeFile({ uri, text }: FileParams): Promise<void> {
  await workspace.fs.writeFile(Uri.parse(uri), Buffer.from(text ?? ''));
}

/** A client that tells the server of no document, and asks it about none, until that has a supported script. */
export function createClient(host: ClientHost): LanguageClient {
  const synced = new Set<string>();
  const wanted = (document: TextDocument): boolean =>
    host.documents.has(document) || languages.match(WORD_LIST, document) > 0;

  const middleware: Middleware = {
    async didOpen(document, next) {
      if (!wanted(document)) return;
      synced.add(document.uri.toString());
      await next(document);
      host.onOpen(document);
    },
    async didChange(event, next) {
      const { document } = event;
      if (synced.has(document.uri.toString())) await next(event);
      else await client.getFeature(DidOpenTextDocumentNotification.method).getProvider(document)?.send(document);
    },
    async didClose(document, next) {
      if (synced.delete(document.uri.toString())) await next(document);
    },
    sendRequest(type, params, token, next) {
      const uri = (params as { textDocument?: { uri: string } } | undefined)?.textDocument?.uri;
      return uri === undefined || synced.has(uri) ? next(type, params, token) : Promise.resolve(null as never);
    },
    provideCompletionItem: host.provideCompletionItem,
    provideDocumentHighlights,
    executeCommand: (id, [argument]) => host.runCommand(id, argument as CommandArgument),
  };

  // The library decides when to give up. The status bar says so, in place of its pop-ups.
  const errorHandler: ErrorHandler = {
    error: async (...args) => ({ ...(await defaults.error(...args)), handled: true }),
    async closed() {
      const result = await defaults.closed();
      host.onCrash(result.action === CloseAction.Restart);
      return { ...result, handled: true };
    },
  };

  const client: LanguageClient = new LanguageClient(
    'tsheg',
    'Tsheg',
    { module: host.serverPath, transport: TransportKind.stdio },
    {
      documentSelector: [...PROSE, WORD_LIST],
      initializationOptions: () => host.initializationOptions(),
      outputChannel: host.log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      synchronize: { configurationSection: 'tsheg' },
      middleware,
      errorHandler,
    },
  );
  const defaults = client.createDefaultErrorHandler();
  client.onDidChangeState(({ newState }) => newState === State.Starting && synced.clear());
  client.onRequest(READ_FILE, readFile);
  client.onRequest(WRITE_FILE, writeFile);
  return client;
}
