import type { Position, Range, TextEdit, WorkspaceEdit } from 'vscode-languageserver/node';
import type { Revision } from '../features/document/revision';
import { mergeSpans, type Span } from '../features/span';
import type { LoadedList } from './loadedList';

export interface Replacement extends Span {
  text: string;
}

/** One version of a document, in the protocol's terms. Once the document has changed, any use of it throws. */
export class Snapshot {
  constructor(
    readonly uri: string,
    readonly version: number,
    readonly revision: Revision,
    readonly list: LoadedList,
  ) {}

  offsetAt(position: Position): number {
    this.revision.check();
    return this.revision.text.offsetAt(position);
  }

  positionAt(offset: number): Position {
    this.revision.check();
    return this.revision.text.positionAt(offset);
  }

  spanOf(range: Range): Span {
    const offsets = [this.offsetAt(range.start), this.offsetAt(range.end)];
    return { start: Math.min(...offsets), end: Math.max(...offsets) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  /** The ranges that hold text, in order and disjoint. */
  selected(ranges: Range[] = []): Span[] {
    return mergeSpans(ranges.map((range) => this.spanOf(range)).filter(({ start, end }) => start < end));
  }

  /** A client that takes versioned edits refuses this one if the text has changed on its way. */
  editOf(replacements: Replacement[], versioned: boolean): WorkspaceEdit {
    const { uri, version } = this;
    const edits = replacements.map((span): TextEdit => ({ range: this.rangeOf(span), newText: span.text }));
    return versioned ? { documentChanges: [{ textDocument: { uri, version }, edits }] } : { changes: { [uri]: edits } };
  }
}
