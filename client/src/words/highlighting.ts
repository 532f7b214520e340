import { DecorationRangeBehavior, Range, ThemeColor, window, type Disposable } from 'vscode';
import type { TextEditor, TextEditorDecorationType } from 'vscode';
import { TOKEN_ODD, TOKEN_WORD } from '../../../server/src/protocol';
import { editorsOf } from '../scriptDocuments';
import { isOn, onDidChangeSettings } from '../settings';
import type { HeldWords } from './heldWords';
import type { Span } from './spans';

function tint(color: string): TextEditorDecorationType {
  return window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor(color),
    borderRadius: '4px',
    // A letter typed at a word's end takes its colour at once, so nothing flickers.
    rangeBehavior: DecorationRangeBehavior.ClosedOpen,
  });
}

/** Backgrounds and borders are drawn behind the text, so they neither move it nor break its shaping. */
export function highlightWords(held: HeldWords): Disposable[] {
  const even = tint('tsheg.wordBackground');
  const odd = tint('tsheg.alternateWordBackground');
  const unsureMark = window.createTextEditorDecorationType({
    borderColor: new ThemeColor('tsheg.unsureBorder'),
    borderStyle: 'dotted',
    borderWidth: '0 0 3px 0',
    rangeBehavior: DecorationRangeBehavior.ClosedClosed,
  });

  const painted = new WeakMap<TextEditor, Map<TextEditorDecorationType, string>>();

  /** The editor redraws every line for each call, and most words come again unchanged, as when the cursor moves. */
  function decorate(editor: TextEditor, type: TextEditorDecorationType, spans: Span[]): void {
    const { document } = editor;
    const shown = painted.get(editor) ?? new Map<TextEditorDecorationType, string>();
    const signature =
      spans.length > 0 ? `${document.version}:${spans.map(({ start, end }) => [start, end]).join()}` : '';
    if (shown.get(type) === signature) return;
    painted.set(editor, shown.set(type, signature));
    const toRange = ({ start, end }: Span): Range => new Range(document.positionAt(start), document.positionAt(end));
    editor.setDecorations(type, spans.map(toRange));
  }

  function paint(editor: TextEditor): void {
    const { tokens, unsure } = held.of(editor.document);
    const words = isOn('highlightWords') ? tokens.filter(({ flags }) => flags & TOKEN_WORD) : [];
    decorate(
      editor,
      even,
      words.filter(({ flags }) => !(flags & TOKEN_ODD)),
    );
    decorate(
      editor,
      odd,
      words.filter(({ flags }) => flags & TOKEN_ODD),
    );
    decorate(editor, unsureMark, isOn('markUnsure') ? unsure : []);
  }

  const paintAll = (): void => window.visibleTextEditors.forEach(paint);
  return [
    even,
    odd,
    unsureMark,
    held.onDidReceive((document) => editorsOf(document).forEach(paint)),
    window.onDidChangeVisibleTextEditors(paintAll),
    onDidChangeSettings(['highlightWords', 'markUnsure'], paintAll),
  ];
}
