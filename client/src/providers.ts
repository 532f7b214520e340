import type { TextDocument } from 'vscode';
import type { DocumentSelector, DynamicFeature, LanguageClient } from 'vscode-languageclient/node';

/** The server's answers that the editor shows a menu item, a key or a list for, as soon as a provider matches. */
const METHODS = [
  'codeAction',
  'completion',
  'documentHighlight',
  'hover',
  'references',
  'selectionRange',
  'semanticTokens',
].map((name) => `textDocument/${name}`);

/** The library registers providers by language, which would give English prose a Go to References that finds nothing. */
export class Providers {
  private client?: LanguageClient;
  private selector: DocumentSelector = [];

  /** Call before the client starts. */
  attach(client: LanguageClient): void {
    client.registerFeature({
      // It runs at each start, after the library's own features have registered.
      initialize: () => this.register((this.client = client)),
      clear: () => this.client === client && (this.client = undefined),
      fillClientCapabilities: () => undefined,
      getState: () => ({ kind: 'static' }),
    });
  }

  limitTo(documents: TextDocument[]): void {
    // A pattern also matches the path that equals it, so a path needs no escapes.
    const selector = documents.map(({ uri, languageId }) => ({
      scheme: uri.scheme,
      language: languageId,
      pattern: uri.fsPath,
    }));
    if (JSON.stringify(selector) === JSON.stringify(this.selector)) return;
    this.selector = selector;
    if (this.client) this.register(this.client);
  }

  private register(client: LanguageClient): void {
    const getFeature = client.getFeature.bind(client) as (method: string) => DynamicFeature<unknown>;
    for (const feature of METHODS.map(getFeature)) {
      feature.clear();
      feature.initialize(client.initializeResult?.capabilities ?? {}, this.selector);
    }
  }
}
