// Changes to a word list's text, which leave the rest as the writer typed it.

const HEADER = [
  '# Corrections to the words that Tsheg finds. One entry a line.',
  '# An entry is one word, and a space in it is a split.',
];

/** A list that does not exist yet starts with a few lines on its format. */
export function withEntries(text: string | undefined, entries: string[]): string {
  const existing = text ?? '';
  const lineEnd = /\r\n?|\n/.exec(existing)?.[0] ?? '\n';
  const lines = [...(text === undefined ? HEADER : []), ...entries].map((line) => line + lineEnd);
  return existing + (lines.length > 0 && /[^\r\n]$/.test(existing) ? lineEnd : '') + lines.join('');
}

/** Removes the last line that holds each entry. */
export function withoutEntries(text: string, entries: string[]): string {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  for (const entry of entries) {
    const index = lines.findLastIndex((line) => line.split('#')[0].trim() === entry);
    if (index >= 0) lines.splice(index, 1);
  }
  return lines.join('');
}
