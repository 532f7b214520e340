import { deepStrictEqual, match } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = Number(process.env.EDITOR_PATIENCE_MS ?? 60_000);

/** Starts each line that the tests in the extension host print, to tell it from the workbench's own. */
export const HOST_LINE = 'tsheg-test:';

/** Waits until what is read equals or matches what is expected, and otherwise fails with the last difference. */
export async function eventually(read: () => unknown, expected: unknown): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(40)) {
    try {
      const actual = await read();
      return expected instanceof RegExp ? match(String(actual), expected) : deepStrictEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
