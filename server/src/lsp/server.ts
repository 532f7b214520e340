import { CodeActionKind, createConnection, ProposedFeatures, TextDocumentSyncKind } from 'vscode-languageserver/node';
import type { InitializeResult } from 'vscode-languageserver/node';
import { VIEWPORT, type InitializationOptions, type Viewport } from '../protocol';
import { codeActions, FIX_ALL } from './codeActions';
import { COMMAND_IDS, executeCommand } from './commands';
import { highlights, references, selectionRanges } from './navigation';
import { Workspace } from './workspace';

const CAPABILITIES: InitializeResult['capabilities'] = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  selectionRangeProvider: true,
  documentHighlightProvider: true,
  referencesProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL] },
  executeCommandProvider: { commands: COMMAND_IDS },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Serves LSP on the channel that the process's arguments name: `--stdio` or `--node-ipc`. */
export function startServer(modelsDirectory: string): void {
  const connection = createConnection(ProposedFeatures.all);
  connection.onInitialize((params) => {
    const chosen = (params.initializationOptions ?? {}) as InitializationOptions;
    const workspace = new Workspace(connection, params, { ...chosen, modelsDirectory });

    connection.onInitialized(() => workspace.start());
    connection.onDidChangeConfiguration(({ settings }) => workspace.settings.update(settings));
    connection.onDidChangeWatchedFiles(() => workspace.wordLists.reload());
    connection.onDidOpenTextDocument(({ textDocument }) => workspace.open(textDocument));
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) =>
      workspace.find(uri)?.change(version, contentChanges),
    );
    connection.onDidCloseTextDocument(({ textDocument }) => workspace.close(textDocument.uri));
    connection.onNotification(VIEWPORT, (viewport: Viewport) => workspace.find(viewport.uri)?.show(viewport));

    connection.onSelectionRanges((request) => workspace.answer(request, selectionRanges));
    connection.onDocumentHighlight((request) => workspace.answer(request, highlights));
    connection.onReferences((request) => workspace.answer(request, references));
    connection.onCodeAction((request) => workspace.answer(request, codeActions));
    connection.onExecuteCommand((request) => executeCommand(workspace, request));
    return { capabilities: CAPABILITIES, serverInfo: { name: 'tsheg' } };
  });
  connection.listen();
}
