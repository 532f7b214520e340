import { EventEmitter, Position, workspace, type Disposable, type TextDocument } from 'vscode';
import type { TextDocumentContentChangeEvent } from 'vscode';
import { TOKEN_FUSED, type Words } from '../../../server/src/protocol';
import type { ScriptDocuments } from '../scriptDocuments';
import type { Server } from '../server';
import { shiftTokens } from './fusion';
import { shiftSpans, type Edit, type Span, type Token } from './spans';
import type { Page } from './wordStops';

export interface DocumentWords {
  tokens: readonly Token[];
  /** The character on each side of every unsure boundary. */
  unsure: Span[];
  /** Whether they are the server's, with no edit since. */
  isFresh?: boolean;
}

const NONE: DocumentWords = { tokens: [], unsure: [] };

export function toEdit({ rangeOffset, rangeLength, text }: TextDocumentContentChangeEvent): Edit {
  return { start: rangeOffset, end: rangeOffset + rangeLength, text };
}

function toOffsets(document: TextDocument, { lines }: Words): DocumentWords {
  const words = { tokens: [] as Token[], unsure: [] as Span[], isFresh: true };
  for (const { line, tokens, unsure, remains } of lines) {
    const lineStart = document.offsetAt(new Position(line, 0));
    for (let index = 0, fused = 0; index < tokens.length; index += 3) {
      const start = lineStart + tokens[index];
      const flags = tokens[index + 2];
      words.tokens.push({
        start,
        end: start + tokens[index + 1],
        flags,
        remains: flags & TOKEN_FUSED ? remains?.[fused++] : undefined,
      });
    }
    for (const character of unsure)
      words.unsure.push({ start: lineStart + character - 1, end: lineStart + character + 1 });
  }
  return words;
}

/** The server's latest words near the screen. Until it has seen an edit, they move with the text as their colours do. */
export class HeldWords {
  private readonly words = new Map<TextDocument, DocumentWords>();
  private readonly received = new EventEmitter<TextDocument>();
  readonly onDidReceive = this.received.event;

  constructor(server: Server, documents: ScriptDocuments, subscriptions: Disposable[]) {
    subscriptions.push(
      server.onWords((words) => {
        const document = documents.find(words.uri);
        if (document?.version !== words.version) return;
        this.words.set(document, toOffsets(document, words));
        this.received.fire(document);
      }),
      // Words that nothing will bring up to date would mislead.
      server.onStatus(({ state, uri }) => {
        if (state !== 'error') return;
        for (const document of this.words.keys()) {
          if (uri !== undefined && uri !== document.uri.toString()) continue;
          this.words.delete(document);
          this.received.fire(document);
        }
      }),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const words = this.words.get(document);
        if (!words) return;
        const edits = contentChanges.map(toEdit);
        this.words.set(document, { tokens: shiftTokens(words.tokens, edits), unsure: shiftSpans(words.unsure, edits) });
      }),
      workspace.onDidCloseTextDocument((document) => this.words.delete(document)),
    );
  }

  of(document: TextDocument): DocumentWords {
    return this.words.get(document) ?? NONE;
  }

  /** Takes tokens of the document's present text, unless the server has sent its own. Returns those that hold. */
  offer(document: TextDocument, tokens: readonly Token[]): readonly Token[] {
    const words = this.words.get(document);
    if (words && !words.isFresh) words.tokens = tokens;
    return this.of(document).tokens;
  }

  pageOf(document: TextDocument): Page {
    const separators = workspace.getConfiguration('editor', document).get('wordSeparators', '');
    return { text: document.getText(), tokens: this.of(document).tokens, separators };
  }
}
