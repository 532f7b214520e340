// The changes that commands and code actions make to a document.
import { hintSpans, markupRuleOf, separatorOffsets } from '../features/formats';
import { passagesOf } from '../features/document/passages';
import type { Revision } from '../features/document/revision';
import type { Slip } from '../features/slips';
import type { Span } from '../features/span';
import type { Replacement } from './snapshot';

/** Small edits leave cursors where they are, but an editor takes far too long over a great many. */
const MOST_EDITS = 2000;

export async function separatorEdits(revision: Revision, spans: Span[], separator: string): Promise<Replacement[]> {
  const edits: Replacement[] = [];
  for (const span of spans) {
    for await (const [passage, start] of passagesOf(revision, span, markupRuleOf('text'))) {
      for (const offset of separatorOffsets(passage, separator)) {
        edits.push({ start: start + offset, end: start + offset, text: separator });
      }
    }
  }
  return edits;
}

export function hintEdits({ text }: Revision, spans: Span[]): Replacement[] {
  return spans.flatMap(({ start, end }) =>
    hintSpans(text.slice(start, end)).map((hint) => ({ start: start + hint.start, end: start + hint.end, text: '' })),
  );
}

export function certainFixes(slips: Slip[]): Replacement[] {
  return slips.filter(({ certain }) => certain).map(({ start, end, fixes }) => ({ start, end, text: fixes[0].text }));
}

/** The same change in no more than MOST_EDITS edits. They must be in order. */
export function fewerEdits(revision: Revision, edits: Replacement[]): Replacement[] {
  if (edits.length <= MOST_EDITS) return edits;
  revision.check();
  const size = Math.ceil(edits.length / MOST_EDITS);
  const merged: Replacement[] = [];
  for (let first = 0; first < edits.length; first += size) {
    const group = edits.slice(first, first + size);
    const { start } = group[0];
    const { end } = group[group.length - 1];
    const old = revision.text.slice(start, end);
    const parts = group.map(
      (edit, index) => edit.text + old.slice(edit.end - start, (group[index + 1]?.start ?? end) - start),
    );
    merged.push({ start, end, text: parts.join('') });
  }
  return merged;
}
