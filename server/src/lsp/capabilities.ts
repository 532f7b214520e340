import { CodeActionKind, TextDocumentSyncKind, type ServerCapabilities } from 'vscode-languageserver/node';
import { formatsFor } from '../features/formats';
import { LANGUAGES } from '../languages';
import type { Language } from '../languages/language';
import { SEMANTIC_TOKEN_TYPES, type InitializationOptions, type LanguageInfo } from '../protocol';
import { FIX_ALL } from './codeActions';
import { protocolFormat } from './commandArgument';
import { COMMAND_IDS } from './commands';
import { triggerCharacters } from './completions';

function describe(language: Language): LanguageInfo {
  const { code, name, script, loadCompounder } = language;
  const formats = formatsFor(language).map(protocolFormat);
  return { code, name, script: [script.first, script.last], formats, hasCompounds: loadCompounder !== undefined };
}

export function capabilitiesFor({ customMessages }: InitializationOptions): ServerCapabilities {
  const legend = { tokenTypes: [...SEMANTIC_TOKEN_TYPES], tokenModifiers: [] };
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    selectionRangeProvider: true,
    documentHighlightProvider: true,
    referencesProvider: true,
    hoverProvider: true,
    completionProvider: { triggerCharacters: triggerCharacters() },
    // An editor that may ask for the whole document does so at each key. Some others know no ranges.
    semanticTokensProvider: { legend, range: true, full: !customMessages },
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL] },
    executeCommandProvider: { commands: COMMAND_IDS },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    experimental: { languages: LANGUAGES.map(describe) },
  };
}
