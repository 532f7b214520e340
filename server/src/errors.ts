/** A failure that the user can act on. Its message is one line, and never holds their text. */
export class TshegError extends Error {
  override name = 'TshegError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
