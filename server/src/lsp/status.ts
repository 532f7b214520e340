import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver/node';
import { STATUS, type Status } from '../protocol';

type Problem = Status & { message: string };

/** Keeps the problems that stand, logs each once, and tells the client the worst. */
export class StatusReporter {
  /** By document, or by none for the server's own, and then by source. */
  private readonly problems = new Map<string | undefined, Map<string, Problem>>();

  constructor(
    private readonly connection: Connection,
    private readonly clientShowsStatus: boolean,
  ) {}

  start(): void {
    this.send();
  }

  /** Says a thing that needs no lasting state. */
  tell(message: string, type: MessageType = MessageType.Warning): void {
    this.connection.console.warn(message);
    this.show(message, type);
  }

  /** A source has at most one problem at a time. One that `interrupts` is shown even beside a status bar. */
  set(source: string, problem: Problem, interrupts = false): void {
    const { uri, message, state } = problem;
    const own = this.problems.get(uri) ?? new Map<string, Problem>();
    if (own.get(source)?.message === message) return;
    const standing = [...this.problems.values()].flatMap((each) => [...each.values()]);
    this.problems.set(uri, own.set(source, problem));
    if (!standing.some((other) => other.message === message)) {
      const isError = state === 'error';
      this.connection.console[isError ? 'error' : 'warn'](message);
      if (interrupts || !this.clientShowsStatus) this.show(message, isError ? MessageType.Error : MessageType.Warning);
    }
    this.send(uri);
  }

  clear(source: string, uri?: string): void {
    if (this.problems.get(uri)?.delete(source)) this.send(uri);
  }

  forget(uri: string): void {
    if (this.problems.delete(uri)) this.send(uri);
  }

  private show(message: string, type: MessageType): void {
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message: `Tsheg: ${message}` });
  }

  private send(uri?: string): void {
    if (!this.clientShowsStatus) return;
    const problems = [...(this.problems.get(uri)?.values() ?? [])];
    const worst = problems.find(({ state }) => state === 'error') ?? problems.at(-1);
    void this.connection.sendNotification(STATUS, worst ?? ({ state: 'ready', uri } satisfies Status));
  }
}
