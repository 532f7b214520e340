import { CompletionItemKind } from 'vscode-languageserver/node';
import type { CompletionItem, CompletionList, Position } from 'vscode-languageserver/node';
import { complete } from '../features/prediction/completions';
import { surroundingsOf } from '../features/prediction/place';
import { LANGUAGES } from '../languages';
import { classOf, TSHEG } from '../text/characters';
import type { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

const TRAILING_BLANKS = /[\p{Zs}\t\p{Default_Ignorable_Code_Point}]*$/u;
const MOST_BLANKS = 8;

/** Each letter, sign and tsheg: in Markdown an editor opens the list on nothing else. */
export function triggerCharacters(): string[] {
  const scripts = new Set(LANGUAGES.filter(({ loadPredictor }) => loadPredictor).map(({ script }) => script));
  const codes = [...scripts].flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
  return codes.filter((code) => classOf(code) <= TSHEG).map((code) => String.fromCharCode(code));
}

export async function completions(
  snapshot: Snapshot,
  { position }: { position: Position },
  { settings, segmenter }: Workspace,
): Promise<CompletionList | null> {
  if (!(await settings.of(snapshot.uri)).suggestWords) return null;
  const { revision, list } = snapshot;
  const cursor = snapshot.offsetAt(position);
  const surroundings = surroundingsOf(revision.text, { start: cursor, end: cursor });
  const blanks = TRAILING_BLANKS.exec(surroundings.before.slice(-MOST_BLANKS))?.[0].length ?? 0;
  const language = cursor > blanks ? await revision.languageAt(cursor - blanks - 1) : undefined;
  if (!language?.loadPredictor) return null;
  const found = await complete(surroundings, { segmenter, language, wordList: list.wordList });
  const items = found.map(({ text, word }, index): CompletionItem => {
    const typed = word.slice(0, word.length - text.length);
    return {
      label: word.trimStart(),
      kind: CompletionItemKind.Text,
      textEdit: { range: snapshot.rangeOf({ start: cursor - typed.length, end: cursor }), newText: word },
      // All match alike, so that the editor keeps the model's order.
      filterText: typed || undefined,
      sortText: String(index).padStart(2, '0'),
    };
  });
  return { isIncomplete: true, items };
}
