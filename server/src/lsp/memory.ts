import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** In UTF-16 units. A shorter document is not worth the pause. */
const LONG_DOCUMENT = 500_000;
/** By then the work on a closed document has stopped. */
const COLLECT_DELAY_MS = 500;

let collection: NodeJS.Timeout | undefined;

/** Left to itself, the heap for new objects grows by tens of megabytes, though almost none of them lasts. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** An idle process collects no garbage, and so would keep a closed document for as long as it stays idle. */
export function freeDocument(length: number): void {
  if (length < LONG_DOCUMENT) return;
  setFlagsFromString('--expose-gc');
  clearTimeout(collection);
  collection = setTimeout(runInNewContext('gc') as () => void, COLLECT_DELAY_MS).unref();
}
