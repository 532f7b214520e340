import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DidChangeWatchedFilesNotification } from 'vscode-languageserver/node';
import { TshegError } from '../errors';
import { withEntries, withoutEntries } from '../features/corrections/listText';
import type { Correction } from '../protocol';
import { isOnDisk, LoadedList } from './loadedList';
import type { Workspace } from './workspace';

const LIST_PATH = '.tsheg/words.txt';

const withSlash = (folder: string): string => folder.replace(/\/?$/, '/');

/** Editors differ in what they escape in a URI, and in the case of a drive letter. */
function plain(uri: string): string {
  return uri.replace(/%[0-7][\da-f]/gi, decodeURIComponent).replace(/^file:\/+[a-z]:/i, (drive) => drive.toLowerCase());
}

/** Finds each document's word list, and remembers the corrections that can be taken back. */
export class WordLists {
  private readonly lists = new Map<string, LoadedList>();
  private readonly personal: string;
  private readonly history: { list: LoadedList; entries: string[] }[] = [];

  constructor(
    private readonly workspace: Workspace,
    private folders: string[],
  ) {
    this.personal = pathToFileURL(workspace.options.personalWordList ?? join(homedir(), LIST_PATH)).href;
  }

  start(): void {
    const { connection, capabilities, options } = this.workspace;
    if (capabilities.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const gone = removed.map(({ uri }) => uri);
        this.folders = [...this.folders.filter((uri) => !gone.includes(uri)), ...added.map(({ uri }) => uri)];
        for (const uri of gone.map((folder) => withSlash(folder) + LIST_PATH)) {
          this.lists.get(uri)?.close();
          this.lists.delete(uri);
        }
        this.workspace.refresh();
      });
    }
    // Lists on disk are watched here. One in a virtual workspace needs the client's help.
    if (options.customMessages && capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: `**/${LIST_PATH}` }];
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
    }
  }

  /** That of the innermost folder that holds the document, or else of the first folder, or else the personal one. */
  listFor(documentUri: string): LoadedList {
    const folders = this.folders.filter((uri) => isOnDisk(uri) || this.workspace.options.customMessages).map(withSlash);
    const holders = folders.filter((folder) => plain(documentUri).startsWith(plain(folder)));
    const folder = holders.sort((a, b) => b.length - a.length).at(0) ?? folders.at(0);
    const uri = folder ? folder + LIST_PATH : this.personal;
    let list = this.lists.get(uri);
    if (!list) this.lists.set(uri, (list = new LoadedList(this.workspace, uri)));
    return list;
  }

  find(uri: string): LoadedList | undefined {
    return this.lists.get(uri);
  }

  isList(uri: string): boolean {
    return uri.endsWith(`/${LIST_PATH}`) || plain(uri) === plain(this.personal);
  }

  reload(): void {
    for (const list of this.lists.values()) void list.reload();
  }

  async correct(list: LoadedList, entries: string[]): Promise<Correction> {
    await list.update((text) => withEntries(text, entries));
    this.history.push({ list, entries });
    return { entries, wordList: list.uri };
  }

  async takeBack(): Promise<Correction> {
    const latest = this.history.pop();
    if (!latest) throw new TshegError('There is no correction to take back. Earlier ones are lines of the word list.');
    const { list, entries } = latest;
    try {
      await list.update((text) => withoutEntries(text ?? '', entries));
    } catch (error) {
      this.history.push(latest);
      throw error;
    }
    return { entries, wordList: list.uri };
  }
}
