import { commands, l10n, StatusBarAlignment, ThemeColor, window, workspace, type Disposable } from 'vscode';
import type { TextDocument } from 'vscode';
import type { Counts, DocumentCounts } from '../../../server/src/protocol';
import { withoutLinks } from '../commands/editorCommand';
import { countLabels, formatNumber } from '../counts';
import type { DocumentLanguages } from '../documentLanguages';
import type { ScriptDocuments } from '../scriptDocuments';
import type { Server, ServerStatus } from '../server';

function amount({ document, selection }: DocumentCounts, name: keyof Counts): string {
  const total = formatNumber(document[name]);
  return selection ? l10n.t('{0} of {1}', formatNumber(selection[name]), total) : total;
}

function wordCount(counts: DocumentCounts): string {
  const words = amount(counts, 'words');
  return counts.document.words === 1 ? l10n.t('{0} word', words) : l10n.t('{0} words', words);
}

async function explain(server: Server, { state, message }: ServerStatus): Promise<void> {
  const [showLog, restart] = [l10n.t('Show Log'), l10n.t('Restart')];
  const show = state === 'error' ? window.showErrorMessage : window.showWarningMessage;
  const choice = await show(withoutLinks(message ?? ''), showLog, restart);
  if (choice === showLog) server.log.show();
  if (choice === restart) server.restart();
}

/** The word count, or else what keeps the server from counting. */
export function showCount(server: Server, documents: ScriptDocuments, languages: DocumentLanguages): Disposable[] {
  const item = window.createStatusBarItem('status', StatusBarAlignment.Right, 101);
  item.name = l10n.t('Tsheg Word Count');
  const counts = new Map<TextDocument, DocumentCounts>();
  const documentFaults = new Map<TextDocument, ServerStatus>();
  let serverStatus: ServerStatus = { state: 'starting' };

  function statusOf(document?: TextDocument): ServerStatus {
    return (serverStatus.state !== 'error' && document && documentFaults.get(document)) || serverStatus;
  }

  function update(): void {
    const document = documents.activeEditor?.document;
    if (!document) return item.hide();
    const { state, message } = statusOf(document);
    if (state !== 'error' && languages.servedScripts(document).length === 0) return item.hide();
    // Text that the server cannot read at all, such as Zawgyi, has no true count.
    const isCounted = state === 'ready' || (state === 'warning' && languages.of(document).length > 0);
    const known = isCounted ? counts.get(document) : undefined;
    const icon = state === 'error' ? '$(error) ' : state === 'warning' ? '$(warning) ' : known ? '' : '$(sync~spin) ';
    const details = known ? countLabels().map(([name, label]) => `${label}: ${amount(known, name)}`) : [];
    item.text = icon + (known ? wordCount(known) : 'Tsheg');
    item.tooltip = [message ?? [], details].flat().join('\n') || l10n.t('Finding words…');
    item.backgroundColor = state === 'error' ? new ThemeColor('statusBarItem.errorBackground') : undefined;
    item.command = state === 'error' || state === 'warning' ? 'tsheg.explainStatus' : 'tsheg.showStatistics';
    item.show();
  }

  return [
    item,
    commands.registerCommand('tsheg.explainStatus', () => explain(server, statusOf(documents.activeEditor?.document))),
    languages.onDidChange(update),
    window.onDidChangeActiveTextEditor(update),
    workspace.onDidCloseTextDocument((document) => {
      counts.delete(document);
      documentFaults.delete(document);
      update();
    }),
    server.onCounts((latest) => {
      const document = documents.find(latest.uri);
      if (document) counts.set(document, latest);
      if (serverStatus.state === 'starting') serverStatus = { state: 'ready' };
      update();
    }),
    server.onStatus((status) => {
      const document = status.uri === undefined ? undefined : documents.find(status.uri);
      if (status.uri === undefined) serverStatus = status;
      else if (document && status.state === 'ready') documentFaults.delete(document);
      else if (document) documentFaults.set(document, status);
      if (status.state === 'starting') documentFaults.clear();
      update();
    }),
  ];
}
