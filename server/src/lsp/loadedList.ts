import { fileURLToPath } from 'node:url';
import type { Connection } from 'vscode-languageserver/node';
import { messageOf, TshegError } from '../errors';
import { DiskListFile, type ListFile } from '../features/corrections/listFile';
import { withEntries } from '../features/corrections/listText';
import { parseWordList, type WordList, type WordListProblem } from '../features/wordList';
import { READ_FILE, WRITE_FILE, type FileParams } from '../protocol';
import { problemDiagnostics } from './diagnostics';
import type { Workspace } from './workspace';

export function isOnDisk(uri: string): boolean {
  return uri.startsWith('file:');
}

/** A list in a virtual workspace, which only the client can reach. */
function clientListFile(connection: Connection, uri: string): ListFile {
  const read = async (): Promise<string | undefined> =>
    (await connection.sendRequest<string | null>(READ_FILE, { uri } satisfies FileParams)) ?? undefined;
  return {
    read,
    async update(change) {
      const before = await read();
      const text = change(before);
      if (text !== before) await connection.sendRequest(WRITE_FILE, { uri, text } satisfies FileParams);
    },
    close() {},
  };
}

/** A word list, kept in step with its file. While that cannot be read, the last good entries stand. */
export class LoadedList {
  wordList?: WordList;
  /** Settles after the first reading. */
  readonly ready: Promise<void>;
  private text = '';
  private problems: WordListProblem[] = [];
  private readonly file: ListFile;
  private readonly name: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workspace: Workspace,
    readonly uri: string,
  ) {
    this.name = isOnDisk(uri) ? fileURLToPath(uri) : uri;
    this.file = isOnDisk(uri)
      ? new DiskListFile(this.name, () => void this.reload())
      : clientListFile(workspace.connection, uri);
    this.ready = this.reload();
  }

  reload(): Promise<void> {
    return this.inTurn(async () => {
      const { status } = this.workspace;
      try {
        this.take((await this.file.read()) ?? '');
        status.clear(this.name);
      } catch (error) {
        const message = `The word list ${this.name} cannot be read: ${messageOf(error)}`;
        status.set(this.name, { state: 'warning', message });
      }
    });
  }

  async update(change: (text: string | undefined) => string): Promise<void> {
    try {
      await this.inTurn(() => this.file.update(change));
    } catch (error) {
      const message = `The word list ${this.name} cannot be changed: ${messageOf(error)}`;
      this.workspace.connection.console.error(message);
      throw new TshegError(message);
    }
    await this.reload();
  }

  /** Makes sure that the file is there, and returns its URI. */
  async create(): Promise<string> {
    const isMissing = await this.file.read().then(
      (text) => text === undefined,
      () => false,
    );
    if (isMissing) await this.update((text) => withEntries(text, []));
    return this.uri;
  }

  /** While the list is open, its problems come from the editor's text instead. */
  publishProblems(): void {
    const { workspace, uri } = this;
    if (workspace.isOpen(uri)) return;
    void workspace.connection.sendDiagnostics({ uri, diagnostics: problemDiagnostics(this.problems) });
  }

  close(): void {
    this.file.close();
    this.workspace.status.clear(this.name);
    this.take('');
  }

  private take(text: string): void {
    if (text === this.text) return;
    const hadProblems = this.problems.length > 0;
    this.text = text;
    ({ wordList: this.wordList, problems: this.problems } = parseWordList(text));
    if (hadProblems || this.problems.length > 0) this.publishProblems();
    this.workspace.refresh();
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});
    return done;
  }
}
