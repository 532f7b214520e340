import { commands, window, workspace, type ExtensionContext } from 'vscode';
import { correctingCommands, runServerCommand } from './commands/correcting';
import { registerEditorCommands, reportingFailure } from './commands/editorCommand';
import { segmentingCommands } from './commands/segmenting';
import { contextKey } from './contextKey';
import { offerLayout, offerLayoutOnce, openSample } from './firstMinutes';
import { ScriptDocuments } from './scriptDocuments';
import { Server } from './server';
import { toggle } from './settings';
import { StatisticsView } from './statistics/view';
import { showStatusBar } from './statusBar';
import { reportViewports } from './viewport';
import { narrowDoubleClicks } from './words/doubleClick';
import { HeldWords } from './words/heldWords';
import { highlightWords } from './words/highlighting';
import { KeyQueue } from './words/keyQueue';
import { bindWordKeys } from './words/wordKeys';

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const { subscriptions } = context;
  const documents = new ScriptDocuments(subscriptions);
  const server: Server = new Server(context, documents, (id, argument) => runServerCommand(server, id, argument));
  const held = new HeldWords(server, documents, subscriptions);
  const queue = new KeyQueue(held, subscriptions);
  const statistics = new StatisticsView(server, documents, context);
  const setActive = contextKey('active');
  running = server;

  function followActiveEditor(): void {
    const document = window.activeTextEditor?.document;
    const script = document && documents.scriptOf(document);
    setActive(script !== undefined);
    if (script) void reportingFailure(() => offerLayoutOnce(context, document, script));
  }

  subscriptions.push(
    documents.onDidFind(() => server.start()),
    documents.onDidFind(followActiveEditor),
    window.onDidChangeActiveTextEditor(followActiveEditor),
    workspace.onDidCloseTextDocument(followActiveEditor),
    ...reportViewports(server, documents),
    ...showStatusBar(server, documents),
    ...highlightWords(held),
    ...bindWordKeys(held, queue),
    ...narrowDoubleClicks(held, queue),
    ...registerEditorCommands(documents, {
      ...segmentingCommands(server),
      ...correctingCommands(server),
      showStatistics: (editor) => statistics.show(editor),
      async setUpLayout({ document }) {
        const script = documents.scriptOf(document);
        if (script) await offerLayout(document, script);
      },
    }),
    commands.registerCommand('tsheg.toggleHighlighting', () => toggle('highlightWords')),
    commands.registerCommand('tsheg.toggleUnsure', () => toggle('markUnsure')),
    commands.registerCommand('tsheg.openSample', () => openSample(context)),
  );
  documents.examineOpenDocuments();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
