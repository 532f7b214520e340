import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { commands, l10n, Location, Uri, ViewColumn, window, type ExtensionContext } from 'vscode';
import type { TextDocument, TextEditor, WebviewPanel } from 'vscode';
import { reportingFailure } from '../commands/editorCommand';
import { toRange } from '../positions';
import { editorsOf, type ScriptDocuments } from '../scriptDocuments';
import type { Server } from '../server';
import { onDidChangeSettings } from '../settings';
import { renderStatistics, SHOW_OCCURRENCES } from './page';

const PAUSE_MS = 700;

/** One panel, which follows the document that the writer is in. It runs no script and loads nothing. */
export class StatisticsView {
  private panel?: WebviewPanel;
  private document?: TextDocument;
  private shownCounts = '';
  private timer?: NodeJS.Timeout;
  private readonly media: Uri;

  constructor(
    private readonly server: Server,
    private readonly documents: ScriptDocuments,
    { extensionUri, subscriptions }: ExtensionContext,
  ) {
    this.media = Uri.joinPath(extensionUri, 'media');
    subscriptions.push(
      commands.registerCommand(SHOW_OCCURRENCES, (word: string) => reportingFailure(() => this.showOccurrences(word))),
      onDidChangeSettings(['matchByStem'], () => this.document && this.refreshAfterPause(this.document)),
      server.onCounts(({ uri, version, document: counts }) => {
        const document = documents.activeEditor?.document;
        if (!this.panel || document?.uri.toString() !== uri) return;
        // Counts also come whenever the cursor moves, which changes no statistic.
        const latest = JSON.stringify([uri, version, counts]);
        if (latest !== this.shownCounts) this.refreshAfterPause(document);
        this.shownCounts = latest;
      }),
    );
  }

  async show({ document }: TextEditor): Promise<void> {
    this.panel ??= this.createPanel();
    this.panel.reveal(undefined, true);
    await this.refresh(document);
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel(
      'tsheg.statistics',
      l10n.t('Statistics'),
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableCommandUris: [SHOW_OCCURRENCES], enableFindWidget: true, localResourceRoots: [] },
    );
    panel.iconPath = Uri.joinPath(this.media, 'icon.png');
    panel.onDidDispose(() => {
      clearTimeout(this.timer);
      this.panel = this.document = undefined;
    });
    return panel;
  }

  private refreshAfterPause(document: TextDocument): void {
    clearTimeout(this.timer);
    // A refresh fails when the document changes or the server stops. New counts then start another.
    this.timer = setTimeout(() => void this.refresh(document).catch(() => undefined), PAUSE_MS);
  }

  private async refresh(document: TextDocument): Promise<void> {
    const statistics = await this.server.execute('statistics', { uri: document.uri.toString() });
    const webview = this.panel?.webview;
    if (!webview) return;
    this.document = document;
    webview.html = renderStatistics({
      name: posix.basename(document.uri.path),
      statistics,
      fonts: this.documents.scriptsOf(document).flatMap(({ fonts }) => fonts),
      styles: readFileSync(Uri.joinPath(this.media, 'statistics.css').fsPath, 'utf8'),
    });
  }

  private async showOccurrences(word: string): Promise<void> {
    if (!this.document) return;
    const { uri } = this.document;
    const viewColumn = editorsOf(this.document).at(0)?.viewColumn ?? ViewColumn.One;
    // The document may have been closed since, and this opens it for the server too.
    await window.showTextDocument(uri, { viewColumn });
    const ranges = (await this.server.execute('occurrences', { uri: uri.toString(), word })).map(toRange);
    if (ranges.length === 0) return;
    await window.showTextDocument(uri, { viewColumn, selection: ranges[0] });
    if (ranges.length === 1) return;
    const locations = ranges.map((range) => new Location(uri, range));
    await commands.executeCommand('editor.action.showReferences', uri, ranges[0].start, locations);
  }
}
