import { DidChangeConfigurationNotification } from 'vscode-languageserver/node';
import type { ClientCapabilities, Connection } from 'vscode-languageserver/node';
import { DEFAULT_SEPARATOR } from '../features/formats';
import type { Settings } from '../protocol';

const SECTION = 'tsheg';

const DEFAULTS: Settings = {
  separator: DEFAULT_SEPARATOR,
  checkTyping: true,
  suggestWords: true,
  colourPartsOfSpeech: false,
  dimAffixes: false,
  matchByStem: false,
};

function withDefaults(section: unknown): Settings {
  const given = Object.entries(section ?? {}).filter(
    ([name, value]) => typeof value === typeof DEFAULTS[name as keyof Settings] && value !== '',
  );
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}

/** Asks a client that can answer, and otherwise takes what it pushes. */
export class ClientSettings {
  private pushed: unknown;
  private readonly known = new Map<string, Promise<Settings>>();

  constructor(
    private readonly connection: Connection,
    private readonly capabilities: ClientCapabilities,
    private readonly onChange: () => void,
  ) {}

  start(): void {
    if (!this.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    this.connection.client.register(DidChangeConfigurationNotification.type, { section: SECTION }).catch(() => {});
  }

  update(settings: unknown): void {
    this.pushed = (settings as Record<string, unknown> | null | undefined)?.[SECTION];
    this.known.clear();
    this.onChange();
  }

  of(uri: string): Promise<Settings> {
    if (!this.known.has(uri)) this.known.set(uri, this.ask(uri));
    return this.known.get(uri) as Promise<Settings>;
  }

  forget(uri: string): void {
    this.known.delete(uri);
  }

  private async ask(uri: string): Promise<Settings> {
    if (!this.capabilities.workspace?.configuration) return withDefaults(this.pushed);
    const asked = this.connection.workspace.getConfiguration({ scopeUri: uri, section: SECTION }) as Promise<unknown>;
    return withDefaults((await asked.catch(() => undefined)) ?? this.pushed);
  }
}
