import { transcode } from 'node:buffer';
import { getSystemErrorMap } from 'node:util';
import { messageOf, TshegError } from '../errors';

export const EXIT_SLIPS_FOUND = 1;
export const EXIT_FAILURE = 2;

/** Words a failed system call without its code and its call's name. */
export function systemError(action: string, cause: unknown): TshegError {
  const description = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return new TshegError(`${action}: ${description ?? messageOf(cause)}.`, { cause });
}

/** Writes one line to standard error, over any progress that is shown there. */
export function report(message: string): void {
  const clear = process.stderr.isTTY ? '\r\x1b[K' : '';
  process.stderr.write(`${clear}tsheg: ${message.trim().replace(/\s*\n\s*/gu, ' ')}\n`);
}

/** A reader that has had enough, such as `head`, is no failure. */
export function exitOnOutputError(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE' || error.code === 'EOF') process.exit();
  report(systemError('Cannot write the output', error).message);
  process.exit(EXIT_FAILURE);
}

/** Resolves once the reader has taken it, so that a slow reader does not fill the memory. */
export function write(output: string | Buffer): Promise<void> {
  const bytes = typeof output === 'string' ? transcode(Buffer.from(output, 'utf16le'), 'utf16le', 'utf8') : output;
  return new Promise((resolve) =>
    process.stdout.write(bytes, (error) => (error ? exitOnOutputError(error) : resolve())),
  );
}

/** Rows of numbers under their headings, with any text columns last. */
export function table(rows: (string | number)[][], numberColumns = rows[0].length): string {
  const widths = rows[0].map((_, column) => rows.reduce((width, row) => Math.max(width, `${row[column]}`.length), 0));
  const line = (row: (string | number)[]): string =>
    row.map((cell, column) => `${cell}`.padStart(column < numberColumns ? widths[column] : 0)).join('  ');
  return rows.map((row) => line(row).trimEnd() + '\n').join('');
}
