// A key bound to an extension reaches the editor a round trip late, while plain typing lands at once. So a character
// typed straight after a word key can overtake it. Both arrive here in the order that they were pressed: the queue
// replays them on a draft, and brings the editor to that draft, until a round trip passes with no new key.
import { commands, Range, Selection, TextEditorSelectionChangeKind, window, workspace } from 'vscode';
import type { Disposable, TextDocumentChangeEvent, TextEditor, TextEditorSelectionChangeEvent } from 'vscode';
import { difference } from './difference';
import { Draft, spanOf, type Cursor } from './draft';
import { toEdit, type HeldWords } from './heldWords';
import { writtenSpans, type Edit, type Span } from './spans';

export type Action = (draft: Draft) => void;

/** Each returns false when what happened cannot be replayed. The editor is then left as it is. */
type Step = () => boolean;

const LONGEST_CHARACTER = 2;

export function cursorsOf({ document }: TextEditor, selections: readonly Selection[]): Cursor[] {
  return selections.map(({ anchor, active }) => ({
    anchor: document.offsetAt(anchor),
    active: document.offsetAt(active),
  }));
}

/** Repeats on the draft what an edit did at the editor's own cursors, if it was typing, Backspace or Delete. */
function replayTyping(draft: Draft, cursors: Cursor[], edits: Edit[]): boolean {
  const spans = cursors.map(spanOf);
  const own = spans.flatMap((span) => edits.find(({ start, end }) => start <= span.start && span.end <= end) ?? []);
  if (own.length !== edits.length || own.length !== spans.length) return false;
  if (own.every(({ start, end, text }, index) => text && start === spans[index].start && end === spans[index].end)) {
    draft.type(own.map(({ text }) => text));
    return true;
  }
  const isCharacter = ({ start, end }: Edit, index: number): boolean =>
    end - start <= Math.max(LONGEST_CHARACTER, spans[index].end - spans[index].start);
  if (!own.every((edit, index) => !edit.text && isCharacter(edit, index))) return false;
  draft.deleteCharacter(own[0].end > spans[0].end ? 1 : -1);
  return true;
}

class Replay {
  private readonly steps: Step[] = [];
  private readonly draft: Draft;
  /** Where the editor last said that its cursors are. */
  private cursors: Cursor[];
  /** What the latest edit wrote, until the cursors next move. */
  private written: Span[] = [];
  private ownVersion = 0;
  private changed = false;

  constructor(
    private readonly editor: TextEditor,
    private readonly held: HeldWords,
  ) {
    const { text, tokens, separators } = held.pageOf(editor.document);
    this.cursors = cursorsOf(editor, editor.selections);
    this.draft = new Draft(text, this.cursors, tokens, separators);
  }

  act(action: Action): void {
    this.steps.push(() => {
      action(this.draft);
      return (this.changed = true);
    });
  }

  noteEdit({ document: { version }, contentChanges, reason }: TextDocumentChangeEvent): void {
    const cursors = this.cursors;
    const edits = contentChanges.map(toEdit);
    this.written = writtenSpans(edits);
    this.steps.push(() => {
      this.changed = true;
      return version === this.ownVersion || (!reason && replayTyping(this.draft, cursors, edits));
    });
  }

  noteSelection({ selections, kind }: TextEditorSelectionChangeEvent): void {
    const cursors = (this.cursors = cursorsOf(this.editor, selections));
    const followsEdit = cursors.every(({ anchor, active }) =>
      this.written.some(({ start, end }) => anchor === active && start <= active && active <= end),
    );
    const byKey = kind === TextEditorSelectionChangeKind.Keyboard && !followsEdit;
    this.written = [];
    if (!byKey && kind !== TextEditorSelectionChangeKind.Mouse) return;
    const text = this.editor.document.getText();
    this.steps.push(() => {
      this.draft.cursors = cursors;
      this.changed = true;
      return this.draft.text === text;
    });
  }

  /** Calls `done` in the same turn as it sees that no step is left, so that no key can slip in between. */
  async settle(done: () => void): Promise<void> {
    const { editor, draft } = this;
    const { document } = editor;
    try {
      while (this.steps.splice(0).every((step) => step()) && this.changed && !document.isClosed) {
        this.changed = false;
        const edits = difference(document.getText(), draft.text);
        await (edits.length > 0 ? this.edit(edits) : this.select());
        // The shortest edit can cut two words that start or end alike, while the draft knows which one went.
        if (draft.text === document.getText()) draft.tokens = this.held.offer(document, draft.tokens);
      }
    } finally {
      done();
    }
  }

  /** The editor refuses the edit if the document has changed meanwhile. That change is then the next step. */
  private async edit(edits: Edit[]): Promise<void> {
    const { document } = this.editor;
    const version = document.version + 1;
    const applied = await this.editor.edit((builder) => {
      for (const { start, end, text } of edits) {
        builder.replace(new Range(document.positionAt(start), document.positionAt(end)), text);
      }
    });
    if (applied) this.ownVersion = version;
  }

  private async select(): Promise<void> {
    const { editor, draft } = this;
    const { document } = editor;
    const selections = draft.cursors.map(
      ({ anchor, active }) => new Selection(document.positionAt(anchor), document.positionAt(active)),
    );
    editor.selections = selections;
    editor.revealRange(new Range(selections[0].active, selections[0].active));
    // Its answer comes after the news of every key that the editor took before it moved the cursors.
    await commands.executeCommand('noop');
  }
}

export class KeyQueue {
  private readonly replays = new Map<TextEditor, Replay>();

  constructor(
    private readonly held: HeldWords,
    subscriptions: Disposable[],
  ) {
    subscriptions.push(
      workspace.onDidChangeTextDocument((event) => {
        for (const [{ document }, replay] of this.replays) {
          if (document === event.document && event.contentChanges.length > 0) replay.noteEdit(event);
        }
      }),
      window.onDidChangeTextEditorSelection((event) => this.replays.get(event.textEditor)?.noteSelection(event)),
    );
  }

  async act(editor: TextEditor, action: Action): Promise<void> {
    const running = this.replays.get(editor);
    if (running) return running.act(action);
    const replay = new Replay(editor, this.held);
    this.replays.set(editor, replay);
    replay.act(action);
    await replay.settle(() => this.replays.delete(editor));
  }
}
