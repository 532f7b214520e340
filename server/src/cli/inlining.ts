import { setFlagsFromString } from 'node:v8';

/** A command's work is spread over many small functions, and inlining them all costs V8 more time than it saves. */
export function limitInlining(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}
