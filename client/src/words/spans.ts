/** A stretch of a document, in UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  flags: number;
  /** On a fused word: what must stand in its place if it alone is deleted. */
  remains?: string;
}

export interface Edit extends Span {
  text: string;
}

/** Where ordered spans lie after edits that are all in the old text's offsets. Text typed at a span's end joins it. */
export function shiftSpans<T extends Span>(spans: readonly T[], edits: readonly Edit[]): T[] {
  const ordered = edits.toSorted((a, b) => a.start - b.start);
  let next = 0;
  let growth = 0;
  const shift = (offset: number, isStart: boolean): number => {
    for (; next < ordered.length && ordered[next].end <= offset; next++) {
      growth += ordered[next].text.length - (ordered[next].end - ordered[next].start);
    }
    const edit = ordered.at(next);
    if (!edit || offset <= edit.start) return offset + growth;
    return edit.start + growth + (isStart ? edit.text.length : 0);
  };
  return spans
    .map((span) => ({ ...span, start: shift(span.start, true), end: shift(span.end, false) }))
    .filter(({ start, end }) => start < end);
}

/** Where the edits' own texts lie afterwards. */
export function writtenSpans(edits: readonly Edit[]): Span[] {
  let growth = 0;
  return edits
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, text }) => {
      const written = { start: start + growth, end: start + growth + text.length };
      growth += text.length - (end - start);
      return written;
    });
}

/** Of ordered spans, the one that holds the unit at `offset`. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  let low = 0;
  for (let high = spans.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (spans[middle].end <= offset) low = middle + 1;
    else high = middle;
  }
  return spans[low]?.start <= offset ? spans[low] : undefined;
}
