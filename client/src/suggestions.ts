import { CompletionItem, CompletionList } from 'vscode';
import type { CompletionMiddleware } from 'vscode-languageclient';
import { contextKey } from './contextKey';

/** While it is set, the manifest binds Enter to a new line, which the list would otherwise take. */
const setSuggesting = contextKey('suggesting');

export const provideCompletionItem: CompletionMiddleware['provideCompletionItem'] = async (...request) => {
  const [document, position, context, token, next] = request;
  const answer = await next(document, position, context, token);
  if (token.isCancellationRequested) return answer;
  // The server gives no list at all outside the languages that it predicts.
  setSuggesting(answer instanceof CompletionList);
  if (!(answer instanceof CompletionList) || answer.items.length > 0) return answer;
  // The editor offers whole phrases unless someone offers an item, even one that matches nothing.
  const unseen = Object.assign(new CompletionItem(' '), { filterText: '\0' });
  return new CompletionList([unseen], true);
};
