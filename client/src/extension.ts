import { commands, window, workspace, type ExtensionContext } from 'vscode';
import { chooseLanguage } from './commands/chooseLanguage';
import { compoundCommands } from './commands/compounds';
import { correctingCommands, runServerCommand } from './commands/correcting';
import { registerEditorCommands, reportingFailure } from './commands/editorCommand';
import { segmentingCommands } from './commands/segmenting';
import { DocumentLanguages } from './documentLanguages';
import { offerLayout, offerLayoutOnce, openSample } from './firstMinutes';
import { filterMenus } from './menus';
import { ScriptDocuments } from './scriptDocuments';
import { Server } from './server';
import { toggle } from './settings';
import { StatisticsView } from './statistics/view';
import { showCount } from './statusBar/count';
import { showLanguage } from './statusBar/language';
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
  const languages = new DocumentLanguages(server, documents, context);
  const held = new HeldWords(server, documents, subscriptions);
  const queue = new KeyQueue(held, subscriptions);
  const statistics = new StatisticsView(server, documents, context);
  running = server;

  function welcome(): void {
    const document = documents.activeEditor?.document;
    if (document) void reportingFailure(() => offerLayoutOnce(context, document, languages.servedScripts(document)));
  }

  function limitProviders(): void {
    const served = workspace.textDocuments.filter((document) => languages.servedScripts(document).length > 0);
    server.providers.limitTo(served);
  }

  subscriptions.push(
    documents.onDidFind(() => server.start()),
    languages.onDidChange(limitProviders),
    workspace.onDidCloseTextDocument(limitProviders),
    languages.onDidChange(welcome),
    window.onDidChangeActiveTextEditor(welcome),
    ...filterMenus(documents, languages),
    ...reportViewports(server, documents),
    ...showCount(server, documents, languages),
    ...showLanguage(documents, languages),
    ...highlightWords(held),
    ...bindWordKeys(held, queue),
    ...narrowDoubleClicks(held, queue),
    ...registerEditorCommands(documents, {
      ...segmentingCommands(server, languages),
      ...correctingCommands(server),
      ...compoundCommands(server),
      showStatistics: (editor) => statistics.show(editor),
      chooseLanguage: (editor) => chooseLanguage(languages, editor),
      setUpLayout: ({ document }) => offerLayout(document, languages.servedScripts(document)),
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
