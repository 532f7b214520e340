import { commands, CompletionItem, CompletionList, Position, Range, window, workspace } from 'vscode';
import type { Disposable, TextDocument } from 'vscode';
import type { CompletionMiddleware } from 'vscode-languageclient';
import { contextKey } from './contextKey';
import { isOn } from './settings';

type Provide = NonNullable<CompletionMiddleware['provideCompletionItem']>;

/** Rows are as tall as the script's lines, and more would hide the page. */
const MOST_SHOWN = 5;

/** The editor offers whole phrases unless someone offers an item, even one that matches nothing. */
function noSuggestions(): CompletionList {
  return new CompletionList([Object.assign(new CompletionItem(' '), { filterText: '\0' })], true);
}

/** The editor prints what an item replaces in bold, which tears a stack apart. So each only adds to what is typed. */
function addingOnly(item: CompletionItem): CompletionItem {
  const { range, insertText } = item;
  if (!(range instanceof Range) || typeof insertText !== 'string') return item;
  const rest = insertText.slice(range.end.character - range.start.character);
  return Object.assign(item, { range: new Range(range.end, range.end), insertText: rest, filterText: rest });
}

function opensListOnLetters(document: TextDocument): boolean {
  const setting = workspace
    .getConfiguration('editor', document)
    .get<{ other?: unknown } | boolean | string>('quickSuggestions');
  const inProse = typeof setting === 'object' ? setting.other : setting;
  return inProse !== false && inProse !== 'off';
}

/** Fits the server's completions to the editor's list, which is made for code. */
export class Suggestions {
  /** While it is set, the manifest binds Enter to a new line, which the list would otherwise take. */
  private readonly setSuggesting = contextKey('suggesting');
  private isOpening = false;

  constructor(private readonly triggerCharacters: () => string[]) {}

  readonly provide: Provide = async (document, position, context, token, next) => {
    const { version } = document;
    const before = document.getText(
      new Range(new Position(position.line, Math.max(0, position.character - 1)), position),
    );
    // A list that was opened from here is not the writer's wish, wherever the cursor has got to since.
    const isOurs = this.isOpening;
    this.isOpening = false;
    const answer = await next(document, position, context, token);
    if (token.isCancellationRequested) return answer;
    // The server gives no list for other languages, nor for text that has changed. An incomplete one is asked for again.
    const wasOvertaken = version !== document.version && this.predictsAfter(before);
    const list = answer instanceof CompletionList ? answer : undefined;
    const isSuggesting = list !== undefined || wasOvertaken || isOurs;
    this.setSuggesting(isSuggesting);
    if (list?.items.length) return new CompletionList(list.items.slice(0, MOST_SHOWN).map(addingOnly), true);
    return isSuggesting ? noSuggestions() : answer;
  };

  /** The editor ignores a trigger character inside a word, so in Markdown no letter would open the list. */
  openOnLetters(): Disposable {
    return workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      const typed = contentChanges.at(0)?.text ?? '';
      if (reason || document !== window.activeTextEditor?.document || !this.predictsAfter(typed)) return;
      if (!/[\p{L}\p{M}]/u.test(typed) || opensListOnLetters(document)) return;
      this.isOpening = true;
      void commands.executeCommand('editor.action.triggerSuggest', { auto: true });
    });
  }

  private predictsAfter(character: string): boolean {
    return this.triggerCharacters().includes(character) && isOn('suggestWords');
  }
}
