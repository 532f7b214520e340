import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver/node';
import { STATUS, type Status } from '../protocol';

/** Keeps the problems that stand, logs each once, and tells the client the worst. */
export class StatusReporter {
  private readonly problems = new Map<string, Status>();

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

  /** A source has at most one problem at a time. */
  set(source: string, problem: Status & { message: string }): void {
    if (this.problems.get(source)?.message === problem.message) return;
    this.problems.set(source, problem);
    const isError = problem.state === 'error';
    this.connection.console[isError ? 'error' : 'warn'](problem.message);
    if (!this.clientShowsStatus) this.show(problem.message, isError ? MessageType.Error : MessageType.Warning);
    this.send(problem.uri);
  }

  clear(source: string): void {
    const problem = this.problems.get(source);
    if (this.problems.delete(source)) this.send(problem?.uri);
  }

  private show(message: string, type: MessageType): void {
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message: `Tsheg: ${message}` });
  }

  private send(uri?: string): void {
    if (!this.clientShowsStatus) return;
    const problems = [...this.problems.values()].filter((problem) => problem.uri === uri);
    const worst = problems.find(({ state }) => state === 'error') ?? problems.at(-1);
    void this.connection.sendNotification(STATUS, worst ?? ({ state: 'ready', uri } satisfies Status));
  }
}
