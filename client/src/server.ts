import { EventEmitter, l10n, window, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { commandId, COUNTS, LANGUAGE, STATUS, VIEWPORT, WORDS } from '../../server/src/protocol';
import type { CommandArgument, CommandName, CommandResults, DocumentCounts } from '../../server/src/protocol';
import type { Experimental, LanguageChoice, LanguageInfo } from '../../server/src/protocol';
import type { InitializationOptions, Status, Viewport, Words } from '../../server/src/protocol';
import { Providers } from './providers';
import type { ScriptDocuments } from './scriptDocuments';
import { onDidChangeSettings } from './settings';
import { Suggestions } from './suggestions';

export type ServerStatus = Status | { state: 'starting'; message?: undefined; uri?: undefined };

const RUNTIME_SETTINGS = ['model', 'provider', 'cudaRuntime'] as const;

/** The manifest gives these settings machine scope, so the editor ignores a workspace's values for them. */
function initializationOptions(): InitializationOptions {
  const settings = workspace.getConfiguration('tsheg');
  const values = RUNTIME_SETTINGS.map((name) => [name, settings.get(name) || undefined] as const);
  return { ...Object.fromEntries(values), customMessages: true };
}

/** The language server, as the rest of the extension sees it. Neither it nor its library loads before `start`. */
export class Server {
  private client?: Promise<LanguageClient>;
  private launched?: LanguageClient;
  private readonly suggestions = new Suggestions(
    () => this.launched?.initializeResult?.capabilities.completionProvider?.triggerCharacters ?? [],
  );
  private readonly opened = new EventEmitter<TextDocument>();
  private readonly words = new EventEmitter<Words>();
  private readonly counts = new EventEmitter<DocumentCounts>();
  private readonly status = new EventEmitter<ServerStatus>();
  readonly onDidOpen = this.opened.event;
  readonly onWords = this.words.event;
  readonly onCounts = this.counts.event;
  readonly onStatus = this.status.event;
  readonly providers = new Providers();
  readonly log = window.createOutputChannel('Tsheg', { log: true });

  constructor(
    private readonly context: ExtensionContext,
    private readonly documents: ScriptDocuments,
    private readonly runCommand: (id: string, argument: CommandArgument) => Promise<void>,
  ) {
    context.subscriptions.push(
      this.log,
      this.suggestions.openOnLetters(),
      onDidChangeSettings([...RUNTIME_SETTINGS], () => this.client && this.restart()),
    );
  }

  /** Empty until the server has started. */
  get languages(): LanguageInfo[] {
    const experimental = this.launched?.initializeResult?.capabilities.experimental as Experimental | undefined;
    return experimental?.languages ?? [];
  }

  start(): Promise<LanguageClient> {
    return (this.client ??= this.launch());
  }

  restart(): void {
    this.client = this.stop().then(() => this.launch());
  }

  async stop(): Promise<void> {
    const client = await this.client;
    // One that cannot shut down in order is killed by the library, and that is all that is wanted here.
    await client?.dispose().catch(() => undefined);
  }

  sendViewport(viewport: Viewport): Promise<void> {
    return this.notify(VIEWPORT, viewport);
  }

  sendLanguage(choice: LanguageChoice): Promise<void> {
    return this.notify(LANGUAGE, choice);
  }

  execute<Name extends CommandName>(name: Name, argument: CommandArgument): Promise<CommandResults[Name]> {
    return this.executeById(commandId(name), argument) as Promise<CommandResults[Name]>;
  }

  async executeById(command: string, argument: CommandArgument): Promise<unknown> {
    const client = await this.start();
    return client.sendRequest('workspace/executeCommand', { command, arguments: [argument] });
  }

  /** What is lost to a crash is sent again when the restarted server opens the document. */
  private async notify(method: string, params: object): Promise<void> {
    const client = await this.client;
    if (client?.isRunning()) await client.sendNotification(method, params).catch(() => undefined);
  }

  private async launch(): Promise<LanguageClient> {
    this.status.fire({ state: 'starting' });
    const { createClient } = await import('./languageClient');
    const client = createClient({
      serverPath: this.context.asAbsolutePath('dist/server.js'),
      log: this.log,
      documents: this.documents,
      initializationOptions,
      onOpen: (document) => this.opened.fire(document),
      onCrash: (restarts) => this.status.fire(restarts ? { state: 'starting' } : stopped()),
      provideCompletionItem: this.suggestions.provide,
      runCommand: this.runCommand,
    });
    this.launched = client;
    this.providers.attach(client);
    client.onNotification(WORDS, (words: Words) => this.words.fire(words));
    client.onNotification(COUNTS, (counts: DocumentCounts) => this.counts.fire(counts));
    client.onNotification(STATUS, (status: Status) => this.status.fire(status));
    await client.start().catch(() => this.status.fire(stopped()));
    return client;
  }
}

function stopped(): Status {
  return { state: 'error', message: l10n.t('The language server has stopped. The log has the cause.') };
}
