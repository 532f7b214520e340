import { setTimeout as sleep } from 'node:timers/promises';
import type { Diagnostic, TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver/node';
import { messageOf, TshegError } from '../errors';
import { sumCounts, type Counts } from '../features/counts';
import { Document } from '../features/document/document';
import type { Refusal } from '../features/survey';
import { StaleError } from '../features/document/work';
import { countSpan } from '../features/document/summaries';
import { parseWordList } from '../features/wordList';
import type { Language } from '../languages/language';
import { COUNTS, WORDS, type DocumentCounts, type Viewport, type Words } from '../protocol';
import { problemDiagnostics, refusalDiagnostic, slipDiagnostics } from './diagnostics';
import { freeDocument } from './memory';
import { screenWords } from './screenWords';
import { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

// Counting waits until the words are drawn, and checking until the writer pauses: a half-typed syllable is no slip.
const COUNT_DELAY_MS = 15;
const CHECK_DELAY_MS = 400;
const MANY_CHANGES = 200;

type JobName = 'words' | 'counts' | 'diagnostics';
type Source = JobName | 'request';

/** A document that the client has open. It follows the edits, and pushes words, then counts, then diagnostics. */
export class OpenDocument {
  readonly uri: string;
  version: number;
  private readonly document: Document;
  private viewport?: Viewport;
  private readonly jobs = new Map<JobName, AbortController>();
  private readonly pushes: Record<JobName, (signal: AbortSignal) => Promise<void>> = {
    words: (signal) => this.pushWords(signal),
    counts: (signal) => this.pushCounts(signal),
    diagnostics: (signal) => this.pushDiagnostics(signal),
  };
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
    this.restart('words');
  }

  choose(language: Language | undefined): void {
    this.document.choose(language);
    this.refresh();
  }

  refresh(): void {
    this.restart('words');
    this.restart('diagnostics');
  }

  close(): void {
    this.closed = true;
    for (const job of this.jobs.values()) job.abort();
    this.document.stopWork();
    freeDocument(this.document.text.length);
    this.workspace.status.forget(this.uri);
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
      workspace.status.clear('size', uri);
      return snapshot;
    } catch (error) {
      workspace.status.set('size', { state: 'error', message: messageOf(error), uri });
      throw new SizeError(messageOf(error));
    }
  }

  /** One language's model can fail while the others work, so a failure is that of the documents that need it. */
  report(error: unknown, source: Source): void {
    if (error instanceof StaleError || error instanceof SizeError || this.closed) return;
    const { connection, status } = this.workspace;
    const state = source === 'words' ? 'error' : 'warning';
    if (error instanceof TshegError) status.set(source, { state, message: error.message, uri: this.uri });
    else connection.console.error((error instanceof Error && error.stack) || messageOf(error));
  }

  private restart(source: JobName): void {
    const controller = new AbortController();
    const { signal } = controller;
    this.jobs.get(source)?.abort();
    this.jobs.set(source, controller);
    this.pushes[source](signal).then(
      () => this.workspace.status.clear(source, this.uri),
      (error: unknown) => signal.aborted || this.report(error, source),
    );
  }

  private async pushWords(signal: AbortSignal): Promise<void> {
    const { viewport, uri } = this;
    this.jobs.get('counts')?.abort();
    if (!viewport) return;
    const snapshot = await this.snapshot();
    const lines = await screenWords(snapshot, viewport);
    signal.throwIfAborted();
    void this.workspace.connection.sendNotification(WORDS, { uri, version: snapshot.version, lines } satisfies Words);
    this.restart('counts');
  }

  private async pushCounts(signal: AbortSignal): Promise<void> {
    await sleep(COUNT_DELAY_MS, undefined, { signal });
    const snapshot = await this.snapshot();
    const { uri, version, revision } = snapshot;
    const document = await countSpan(revision, revision.whole, signal);
    const selections: Counts[] = [];
    for (const span of snapshot.selected(this.viewport?.selections))
      selections.push(await countSpan(revision, span, signal));
    const selection = selections.length > 0 ? sumCounts(selections) : undefined;
    const languages = (await revision.survey(revision.whole, signal)).languages.map(({ code }) => code);
    signal.throwIfAborted();
    const counts: DocumentCounts = { uri, version, document, selection, languages };
    void this.workspace.connection.sendNotification(COUNTS, counts);
  }

  private async pushDiagnostics(signal: AbortSignal): Promise<void> {
    await sleep(CHECK_DELAY_MS, undefined, { signal });
    const { workspace, uri } = this;
    let diagnostics: Diagnostic[] = [];
    let refusal: Refusal | undefined;
    if (workspace.wordLists.isList(uri)) {
      diagnostics = problemDiagnostics(parseWordList(this.document.text.slice()).problems);
    } else if (this.hasSupportedScript()) {
      const snapshot = await this.snapshot();
      ({ refusal } = await snapshot.revision.survey(snapshot.revision.whole, signal));
      if (await workspace.checksTyping(uri)) diagnostics = await slipDiagnostics(snapshot, this.focus, signal);
      if (refusal) diagnostics.unshift(refusalDiagnostic(snapshot, refusal));
    }
    signal.throwIfAborted();
    if (refusal) workspace.status.set('refusal', { state: 'warning', message: refusal.message, uri }, true);
    else workspace.status.clear('refusal', uri);
    this.publish(diagnostics);
  }

  private publish(diagnostics: Diagnostic[]): void {
    // A text in another script never hears from this server.
    if (!this.hasDiagnostics && (this.closed || !this.hasSupportedScript()) && diagnostics.length === 0) return;
    this.hasDiagnostics = diagnostics.length > 0;
    void this.workspace.connection.sendDiagnostics({ uri: this.uri, version: this.version, diagnostics });
  }
}

/** A refusal of one document, which its own status shows. */
class SizeError extends TshegError {}
