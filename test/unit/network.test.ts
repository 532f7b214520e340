import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHUNK_ROWS, chunksOf } from '../../server/src/inference/chunks';
import { scoreBestPaths } from '../../server/src/inference/viterbi';
import { BREAK, Syllables } from '../../server/src/text/syllables';

const SEEDED = { seed: 1, numRuns: 60 };

function runOf(keys: number[]) {
  const syllables = new Syllables(keys.length);
  keys.forEach((key, start) => syllables.push(start, key));
  syllables.push(BREAK, 0);
  return syllables;
}

const longRun = fc.oneof(
  fc.array(fc.integer(), { minLength: 1, maxLength: 900, size: 'max' }),
  fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 1, maxLength: 900, size: 'max' }),
);

test('chunks tile a run, and none is too long', () => {
  fc.assert(
    fc.property(longRun, (keys) => {
      const chunks = [...chunksOf(runOf(keys))];
      expect(chunks.map(({ from }) => from)).toEqual([1, ...chunks.slice(0, -1).map(({ to }) => to)]);
      expect(chunks.at(-1)!.to).toBe(keys.length + 1);
      expect(chunks.every(({ from, to }) => to > from && to - from <= CHUNK_ROWS)).toBe(true);
    }),
    SEEDED,
  );
});

test('an edit moves no cut that is far from it', () => {
  fc.assert(
    fc.property(longRun, fc.array(fc.integer(), { maxLength: 50 }), (keys, added) => {
      const farCuts = (before: number[]) =>
        [...chunksOf(runOf([...before, ...keys]))]
          .map(({ to }) => to - before.length)
          .filter((to) => to > CHUNK_ROWS + 1);
      expect(farCuts(added)).toEqual(farCuts([]));
    }),
    SEEDED,
  );
});

test('each score becomes that of the best path through it', () => {
  const [rows, tags] = [4, 3];
  const numbers = (length: number) =>
    fc.array(fc.integer({ min: -9, max: 9 }), { minLength: length, maxLength: length });
  fc.assert(
    fc.property(numbers(rows * tags), numbers(tags * tags), (emissions, transitions) => {
      const best = emissions.map(() => -Infinity);
      for (let code = 0; code < tags ** rows; code++) {
        const path = [...code.toString(tags).padStart(rows, '0')].map(Number);
        const stepScore = (tag: number, row: number) =>
          emissions[row * tags + tag] + (row ? transitions[path[row - 1] * tags + tag] : 0);
        const total = path.map(stepScore).reduce((a, b) => a + b);
        path.forEach((tag, row) => (best[row * tags + tag] = Math.max(best[row * tags + tag], total)));
      }
      const scores = Float32Array.from(emissions);
      scoreBestPaths(scores, Float32Array.from(transitions), tags);
      expect([...scores]).toEqual(best);
    }),
    SEEDED,
  );
});
