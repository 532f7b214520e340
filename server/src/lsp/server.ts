import { SemanticTokensRangeRequest, SemanticTokensRequest } from 'vscode-languageserver/node';
import { LANGUAGE, VIEWPORT, type LanguageChoice, type Viewport } from '../protocol';
import { capabilitiesFor } from './capabilities';
import { codeActions } from './codeActions';
import { executeCommand } from './commands';
import { completions } from './completions';
import { compoundHover } from './compounds';
import { connect } from './connection';
import { highlights, references, selectionRanges } from './navigation';
import { readOptions } from './options';
import { semanticTokens, tagHover } from './tags';
import { Workspace } from './workspace';

export function startServer(modelsDirectory: string): void {
  const connection = connect();
  connection.onInitialize((params) => {
    const chosen = readOptions(params.initializationOptions);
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
    connection.onNotification(LANGUAGE, ({ uri, language }: LanguageChoice) => workspace.chooseLanguage(uri, language));

    connection.onSelectionRanges((request) => workspace.answer(request, selectionRanges));
    connection.onDocumentHighlight((request) => workspace.answer(request, highlights));
    connection.onReferences((request) => workspace.answer(request, references));
    connection.onHover(
      async (request) => (await workspace.answer(request, tagHover)) ?? workspace.answer(request, compoundHover),
    );
    connection.onRequest(SemanticTokensRequest.type, (request) => workspace.answer(request, semanticTokens));
    connection.onRequest(SemanticTokensRangeRequest.type, (request) => workspace.answer(request, semanticTokens));
    connection.onCompletion((request) => workspace.answer(request, completions));
    connection.onCodeAction((request) => workspace.answer(request, codeActions));
    connection.onExecuteCommand((request) => executeCommand(workspace, request));
    return { capabilities: capabilitiesFor(chosen), serverInfo: { name: 'tsheg' } };
  });
  connection.listen();
}
