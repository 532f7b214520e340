import { BREAK, extendKey, type Syllables } from '../text/syllables';

/** The most rows that a network with an unbounded view is given at once. */
export const CHUNK_ROWS = 128;

export interface Chunk {
  from: number;
  to: number;
}

/**
 * Cuts a long run at the lowest-hashing gap of every CHUNK_ROWS gaps. Each cut so depends only on the text near it,
 * and an edit cannot move the cuts further on.
 */
function* cutRun(keys: Int32Array, runStart: number, runEnd: number): Generator<Chunk> {
  const hashAt = (row: number): number => extendKey(extendKey(0, keys[row - 1]), keys[row]);
  let cut = runStart;
  for (let last = runStart + CHUNK_ROWS; last < runEnd; last++) {
    const first = last - CHUNK_ROWS + 1;
    const from = cut;
    if (cut < first) cut = first;
    for (let row = cut === from ? last : first; row <= last; row++) if (hashAt(row) <= hashAt(cut)) cut = row;
    if (cut > from) yield { from, to: cut };
  }
  yield { from: cut, to: runEnd };
}

/** Every run, the long ones in pieces. */
export function* chunksOf({ starts, keys, length }: Syllables): Generator<Chunk> {
  for (let runStart = 1; runStart < length;) {
    const runEnd = starts.indexOf(BREAK, runStart);
    yield* cutRun(keys, runStart, runEnd);
    runStart = runEnd + 1;
  }
}
