import { DidChangeConfigurationNotification } from 'vscode-languageserver/node';
import type { ClientCapabilities, Connection } from 'vscode-languageserver/node';
import { DEFAULT_SEPARATOR } from '../features/formats';
import type { Settings } from '../protocol';

const SECTION = 'tsheg';

function withDefaults(section: unknown): Settings {
  const { separator, checkTyping } = (section ?? {}) as Partial<Record<keyof Settings, unknown>>;
  return {
    separator: typeof separator === 'string' && separator !== '' ? separator : DEFAULT_SEPARATOR,
    checkTyping: checkTyping !== false,
  };
}

/** Asks a client that can answer, and otherwise takes what it pushes. */
export class ClientSettings {
  private pushed: unknown;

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
    this.onChange();
  }

  async of(uri: string): Promise<Settings> {
    if (!this.capabilities.workspace?.configuration) return withDefaults(this.pushed);
    const asked = this.connection.workspace.getConfiguration({ scopeUri: uri, section: SECTION }) as Promise<unknown>;
    return withDefaults((await asked.catch(() => undefined)) ?? this.pushed);
  }
}
