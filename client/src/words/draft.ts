import { shiftTokens, wordDeletion } from './fusion';
import type { Edit, Span, Token } from './spans';
import { deleteTarget, moveTarget, step, type Direction, type Page } from './wordStops';

export interface Cursor {
  anchor: number;
  active: number;
}

export function spanOf({ anchor, active }: Cursor): Span {
  return { start: Math.min(anchor, active), end: Math.max(anchor, active) };
}

/** The text and cursors that the writer's keys, taken in order, should leave. */
export class Draft implements Page {
  constructor(
    public text: string,
    public cursors: Cursor[],
    public tokens: readonly Token[],
    readonly separators: string,
  ) {}

  move(direction: Direction, select: boolean): void {
    this.cursors = this.cursors.map(({ anchor, active }) => {
      const target = moveTarget(this, active, direction, this.cursors.length > 1);
      return { anchor: select ? anchor : target, active: target };
    });
  }

  deleteWord(direction: Direction): void {
    this.erase((active) =>
      wordDeletion(this.tokens, spanOf({ active, anchor: deleteTarget(this, active, direction) })),
    );
  }

  deleteCharacter(direction: Direction): void {
    this.erase((active) => ({ ...spanOf({ active, anchor: step(this.text, active, direction) }), text: '' }));
  }

  /** Types one of the texts at each cursor. */
  type(texts: string[]): void {
    this.replace(this.cursors.map((cursor, index) => ({ ...spanOf(cursor), text: texts[index] ?? texts[0] })));
  }

  /** Deletes each selection, and at each empty cursor what the key reaches. */
  private erase(deletion: (position: number) => Edit): void {
    this.replace(
      this.cursors.map((cursor) =>
        cursor.anchor === cursor.active ? deletion(cursor.active) : { ...spanOf(cursor), text: '' },
      ),
    );
  }

  /** Applies each cursor's edit and puts the cursor after it. Cursors whose edits overlap become one. */
  private replace(edits: Edit[]): void {
    const ends = new Map<Edit, number>();
    const applied: Edit[] = [];
    let text = '';
    let copied = 0;
    for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
      const previous = applied.at(-1);
      if (previous && (edit.start < previous.end || edit.start === previous.start)) {
        previous.end = copied = Math.max(previous.end, edit.end);
      } else {
        text += this.text.slice(copied, edit.start) + edit.text;
        copied = edit.end;
        applied.push({ ...edit });
      }
      ends.set(edit, text.length);
    }
    this.text = text + this.text.slice(copied);
    this.tokens = shiftTokens(this.tokens, applied);
    const positions = new Set(edits.map((edit) => ends.get(edit) as number));
    this.cursors = [...positions].map((position) => ({ anchor: position, active: position }));
  }
}
