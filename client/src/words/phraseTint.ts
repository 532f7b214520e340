import type { DocumentHighlightMiddleware } from 'vscode-languageclient';
import { SCRIPTS } from '../scripts';

/** Where the server names no word, as after a shad, an empty answer keeps the editor from tinting the whole phrase. */
export const provideDocumentHighlights: DocumentHighlightMiddleware['provideDocumentHighlights'] = async (
  document,
  position,
  token,
  next,
) => {
  const before = document.lineAt(position).text.charAt(position.character - 1);
  const isInPhrase = SCRIPTS.some(({ pattern, isShared }) => !isShared && pattern.test(before));
  return (await next(document, position, token)) ?? (isInPhrase ? [] : null);
};
