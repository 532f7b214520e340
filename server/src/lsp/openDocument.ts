import { setTimeout as sleep } from 'node:timers/promises';
import type { Diagnostic, TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver/node';
import { messageOf, TshegError } from '../errors';
import { sumCounts, type Counts } from '../features/counts';
import { Document } from '../features/document/document';
import { StaleError } from '../features/document/revision';
import { countSpan } from '../features/document/summaries';
import { parseWordList } from '../features/wordList';
import { COUNTS, WORDS, type DocumentCounts, type Viewport, type Words } from '../protocol';
import { problemDiagnostics, slipDiagnostics } from './diagnostics';
import { screenWords } from './screenWords';
import { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

// Counting waits until the words are drawn, and checking until the writer pauses: a half-typed syllable is no slip.
const COUNT_DELAY_MS = 15;
const CHECK_DELAY_MS = 400;
const MANY_CHANGES = 200;

type Job = (signal: AbortSignal) => Promise<void>;

/** A document that the client has open. It follows the edits, and pushes words, then counts, then diagnostics. */
export class OpenDocument {
  readonly uri: string;
  version: number;
  private readonly document: Document;
  private viewport?: Viewport;
  private readonly jobs = new Map<Job, AbortController>();
  /** Where the writer last typed. */
  private focus = 0;
  private hasDiagnostics = false;
  private closed = false;

  constructor(
    private readonly workspace: Workspace,
    { uri, version, text, languageId }: TextDocumentItem,
  ) {
    this.uri = uri;
    this.version = version;
    this.document = new Document(text, workspace.segmenter, { markdown: languageId === 'markdown' });
  }

  hasSupportedScript(): boolean {
    return this.document.hasSupportedScript();
  }

  change(version: number, changes: TextDocumentContentChangeEvent[]): void {
    const { document } = this;
    const { text } = document;
    this.version = version;
    document.stopWork();
    if (changes.length > MANY_CHANGES) document.reset(document.wordList);
    for (const change of changes) {
      const [start, end] =
        'range' in change && change.range
          ? [change.range.start, change.range.end].map((position) => text.offsetAt(position)).sort((a, b) => a - b)
          : [0, text.length];
      document.edit({ start, end }, change.text);
      this.focus = start;
    }
    this.refresh();
  }

  show(viewport: Viewport): void {
    this.viewport = viewport.visible.length > 0 ? viewport : undefined;
    this.restart(this.pushWords);
  }

  refresh(): void {
    this.restart(this.pushWords);
    this.restart(this.pushDiagnostics);
  }

  close(): void {
    this.closed = true;
    for (const job of this.jobs.values()) job.abort();
    this.document.stopWork();
    this.workspace.status.clear(this.uri);
    this.publish([]);
    this.workspace.wordLists.find(this.uri)?.publishProblems();
  }

  /** The document as it is at this call, once its word list has been read. */
  async snapshot(): Promise<Snapshot> {
    const { uri, version, document, workspace } = this;
    const list = workspace.wordLists.listFor(uri);
    await list.ready;
    if (this.closed || version !== this.version) throw new StaleError();
    if (list.wordList !== document.wordList) document.reset(list.wordList);
    try {
      const snapshot = new Snapshot(uri, version, document.revision, list);
      workspace.status.clear(uri);
      return snapshot;
    } catch (error) {
      workspace.status.set(uri, { state: 'error', message: messageOf(error), uri });
      throw new SizeError(messageOf(error));
    }
  }

  report(error: unknown): void {
    if (error instanceof StaleError || error instanceof SizeError) return;
    const { connection, status } = this.workspace;
    if (error instanceof TshegError) status.set('model', { state: 'error', message: error.message });
    else connection.console.error((error instanceof Error && error.stack) || messageOf(error));
  }

  private restart(job: Job): void {
    this.jobs.get(job)?.abort();
    const controller = new AbortController();
    this.jobs.set(job, controller);
    job(controller.signal).catch((error: unknown) => controller.signal.aborted || this.report(error));
  }

  private readonly pushWords: Job = async (signal) => {
    const { viewport, uri } = this;
    if (!viewport) return;
    const { connection } = this.workspace;
    const snapshot = await this.snapshot();
    const { revision, version } = snapshot;
    const lines = await screenWords(snapshot, viewport);
    signal.throwIfAborted();
    await connection.sendNotification(WORDS, { uri, version, lines } satisfies Words);

    await sleep(COUNT_DELAY_MS, undefined, { signal });
    const document = await countSpan(revision, revision.whole, signal);
    const selections: Counts[] = [];
    for (const span of snapshot.selected(viewport.selections)) selections.push(await countSpan(revision, span, signal));
    signal.throwIfAborted();
    const selection = selections.length > 0 ? sumCounts(selections) : undefined;
    await connection.sendNotification(COUNTS, { uri, version, document, selection, languages: [] } satisfies DocumentCounts);
  };

  private readonly pushDiagnostics: Job = async (signal) => {
    await sleep(CHECK_DELAY_MS, undefined, { signal });
    const { workspace, uri } = this;
    let diagnostics: Diagnostic[] = [];
    if (workspace.wordLists.isList(uri)) {
      diagnostics = problemDiagnostics(parseWordList(this.document.text.slice()).problems);
    } else if (this.hasSupportedScript() && (await workspace.checksTyping(uri))) {
      diagnostics = await slipDiagnostics(await this.snapshot(), workspace.segmenter, this.focus);
    }
    signal.throwIfAborted();
    this.publish(diagnostics);
  };

  private publish(diagnostics: Diagnostic[]): void {
    // A text in another script never hears from this server.
    if (!this.hasDiagnostics && (this.closed || !this.hasSupportedScript()) && diagnostics.length === 0) return;
    this.hasDiagnostics = diagnostics.length > 0;
    void this.workspace.connection.sendDiagnostics({ uri: this.uri, version: this.version, diagnostics });
  }
}

/** A refusal of one document, which its own status shows. */
class SizeError extends TshegError {}
