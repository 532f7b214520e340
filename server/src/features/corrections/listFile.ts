import { isUtf8 } from 'node:buffer';
import { constants, watch, type FSWatcher } from 'node:fs';
import { access, appendFile, mkdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';

/** Where a word list is kept. Its text is undefined while it does not exist. */
export interface ListFile {
  read(): Promise<string | undefined>;
  update(change: (text: string | undefined) => string): Promise<void>;
  close(): void;
}

// A lock left by a killed process goes stale after five seconds, well before the retries run out.
const LOCK_OPTIONS = {
  realpath: false,
  stale: 5000,
  retries: { retries: 300, factor: 1.3, minTimeout: 5, maxTimeout: 50, randomize: true },
  onCompromised: (): void => {},
};
// An editor saves in several steps.
const SETTLE_MS = 25;
const LARGEST_BYTES = 50_000_000;
const WRITE_BITS = 0o222;

/** Replacing the file would go round its being read-only, and so would an administrator's rights. */
async function checkWritable(path: string): Promise<void> {
  if (((await stat(path)).mode & WRITE_BITS) === 0) throw new Error('it is read-only');
  await access(path, constants.W_OK);
}

/** A list on disk, which other windows and the writer's own hands change too. */
export class DiskListFile implements ListFile {
  private watchers: FSWatcher[] = [];
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly path: string,
    private readonly onChange: () => void,
  ) {}

  async read(): Promise<string | undefined> {
    this.watch();
    try {
      const stats = await stat(this.path);
      if (!stats.isFile() || stats.size > LARGEST_BYTES)
        throw new Error(`it must be a file of at most ${LARGEST_BYTES / 1e6} MB`);
      const bytes = await readFile(this.path);
      // UTF-16 with no byte order mark can pass for UTF-8, but has zeros.
      if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not in UTF-8. Save it in that encoding.');
      return bytes.toString();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  async update(change: (text: string | undefined) => string): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true });
    const { default: lockfile } = await import('proper-lockfile');
    const release = await lockfile.lock(this.path, LOCK_OPTIONS);
    try {
      const before = await this.read();
      const after = change(before);
      if (after === before) return;
      if (before !== undefined) await checkWritable(this.path);
      if (after.startsWith(before ?? '')) return await appendFile(this.path, after.slice(before?.length));
      await (await import('write-file-atomic')).default(this.path, after);
    } finally {
      await release();
    }
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.watch();
  }

  /** The file and its folder can each appear, go or be replaced, so their parents are watched, afresh at each read. */
  private watch(): void {
    const previous = this.watchers;
    const folder = dirname(this.path);
    const targets: [string, string?][] = [[this.path], [folder, this.path], [dirname(folder), folder]];
    this.watchers = this.closed ? [] : targets.flatMap(([path, child]) => this.watchPath(path, child));
    for (const watcher of previous) watcher.close();
  }

  private watchPath(path: string, child?: string): FSWatcher[] {
    const onEvent = (_: string, name: string | null): void => {
      if (child && name && name !== basename(child)) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(this.onChange, SETTLE_MS);
    };
    try {
      return [watch(path, { persistent: false }, onEvent).on('error', () => onEvent('error', null))];
    } catch {
      // It is not there yet, and its parent's watcher will tell when it is.
      return [];
    }
  }
}
