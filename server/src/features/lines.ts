/** The offset after the last line end that lies before `end`, or zero. */
export function lastLineStart(text: string, end = text.length): number {
  const afterLineFeed = text.lastIndexOf('\n', end - 1) + 1;
  return afterLineFeed + text.slice(afterLineFeed, end).lastIndexOf('\r') + 1;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  for (let at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) if (text[at + 1] !== '\n') count++;
  return count;
}

export interface Line {
  /** Without its line end. */
  text: string;
  start: number;
  /** A line feed, a carriage return, both, or nothing at the end of the text. */
  ending: string;
}

/** A final line end starts no further line. */
export function linesOf(text: string): Line[] {
  const lines = text.matchAll(/(?=[^])([^\r\n]*)(\r\n?|\n|$)/g);
  return Array.from(lines, (line) => ({ text: line[1], start: line.index, ending: line[2] }));
}

/** The lines of a file of data, without their line ends or a byte order mark. */
export function fileLines(content: string): string[] {
  return content.replace(/^\ufeff/u, '').split(/\r\n?|\n/u);
}
