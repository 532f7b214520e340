// The editor tells extensions of no clicks, only of selections. A double-click shows as a cursor that the mouse
// turns into a selection around it, which neither a drag nor a Shift-click does.
import { TextEditorSelectionChangeKind, window, type Disposable, type TextEditor } from 'vscode';
import { TOKEN_WORD } from '../../../server/src/protocol';
import { isOn } from '../settings';
import { spanOf, type Cursor } from './draft';
import type { HeldWords } from './heldWords';
import { cursorsOf, type KeyQueue } from './keyQueue';
import type { Span } from './spans';
import { wordAround, type Page } from './wordStops';

const DOUBLE_CLICK_MS = 500;

interface Gesture {
  editor: TextEditor;
  cursors: Cursor[];
  /** When the mouse made them. */
  time: number;
  narrowed?: { phrase: Span; word: Span };
}

function same(a: Span, b: Span): boolean {
  return a.start === b.start && a.end === b.end;
}

function narrow(page: Page, previous: Gesture, selected: Span, index: number): Gesture['narrowed'] {
  const isRecent = performance.now() - previous.time < DOUBLE_CLICK_MS;
  if (previous.narrowed) {
    // A hand that slips a pixel before the button is up makes the editor widen the word to the phrase's edge again.
    const { phrase, word } = previous.narrowed;
    const widened = [phrase, { start: word.start, end: phrase.end }, { start: phrase.start, end: word.end }];
    return isRecent && widened.some((span) => same(span, selected)) ? previous.narrowed : undefined;
  }
  const click = previous.cursors.at(index);
  if (!click || click.anchor !== click.active) return undefined;
  const inside = selected.start < click.active && click.active < selected.end;
  const phrase = wordAround({ ...page, tokens: [] }, click.active);
  if (!same(phrase, selected) || !(inside || isRecent)) return undefined;
  const hasWord = page.tokens.some(
    ({ start, end, flags }) => flags & TOKEN_WORD && start < phrase.end && end > phrase.start,
  );
  return hasWord ? { phrase, word: wordAround(page, click.active) } : undefined;
}

export function narrowDoubleClicks(held: HeldWords, queue: KeyQueue): Disposable[] {
  const start = (editor?: TextEditor): Gesture | undefined =>
    editor && { editor, cursors: cursorsOf(editor, editor.selections), time: -Infinity };
  let gesture = start(window.activeTextEditor);

  return [
    window.onDidChangeActiveTextEditor((editor) => {
      if (gesture?.editor !== editor) gesture = start(editor);
    }),
    window.onDidChangeTextEditorSelection(({ textEditor: editor, selections, kind }) => {
      const previous = gesture?.editor === editor ? gesture : undefined;
      const cursors = cursorsOf(editor, selections);
      // With Alt held, the mouse works on the last of several selections.
      const index = cursors.length - 1;
      const selected = spanOf(cursors[index]);
      const byMouse = kind === TextEditorSelectionChangeKind.Mouse;
      if (!byMouse && previous?.narrowed && same(previous.narrowed.word, selected)) return;
      gesture = { editor, cursors, time: byMouse ? performance.now() : -Infinity };

      if (!byMouse || !previous || selected.start === selected.end) return;
      if (held.of(editor.document).tokens.length === 0 || !isOn('wordSelection')) return;
      gesture.narrowed = narrow(held.pageOf(editor.document), previous, selected, index);
      const word = gesture.narrowed?.word;
      if (!word) return;
      void queue.act(
        editor,
        (draft) => (draft.cursors = cursors.with(index, { anchor: word.start, active: word.end })),
      );
    }),
  ];
}
