import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cascadeOf, type Taps } from '../../server/src/inference/cascade';
import { findMatches } from '../../server/src/languages/tagging/matches';
import { CONTINUES, IN_DICTIONARY, readNgrams, sequenceKey } from '../../server/src/languages/tagging/ngrams';
import { writeNgrams } from '../../server/src/languages/tagging/ngrams';
import { BREAK } from '../../server/src/text/syllables';

const SEEDED = { seed: 1, numRuns: 100 };
const VALUES = 4;
const column = fc
  .array(fc.integer({ min: 0, max: VALUES - 1 }), { maxLength: 40, size: 'max' })
  .map((v) => [0, ...v, 0]);

test('a cascade reads nothing past a break, and refines only the gaps that its gate leaves open', async () => {
  const offsets = [-3, -2, -1, 0, 1, 2];
  const tapsAt = (step: number) => offsets.map((offset, at) => ({ column: 0, offset, base: at * step }));
  const taps: Taps = { gate: tapsAt(VALUES), dense: tapsAt(100), sureAbove: 4 };
  const weights = Float32Array.from({ length: offsets.length * VALUES }, (_, at) => ((at * 5) % 7) - 3);
  const change = (inputs: number[]) => inputs.reduce((sum, input, at) => sum + input * 4 ** at, 0);
  const layers = {
    run: (input: Int32Array, [, gaps, width]: number[]) => {
      const inputsOf = (gap: number) => [...input.subarray(gap * width, (gap + 1) * width)];
      return Promise.resolve({ scores: Float32Array.from({ length: gaps }, (_, gap) => change(inputsOf(gap))) });
    },
  };
  await fc.assert(
    fc.asyncProperty(column, async (values) => {
      const { scores } = await cascadeOf(layers, weights, taps).run(Int32Array.from(values), [1, 1, values.length]);
      for (let row = 1; row < values.length; row++) {
        if (values[row] === 0 || values[row - 1] === 0) continue;
        const inRun = (at: number) => at > values.lastIndexOf(0, row) && at < values.indexOf(0, row);
        const read = ({ offset, base }: Taps['gate'][0]) => base + (inRun(row + offset) ? values[row + offset] : 0);
        const gate = taps.gate.reduce((sum, tap) => sum + weights[read(tap)], 0);
        const expected = gate + (Math.abs(gate) < taps.sureAbove ? change(taps.dense.map(read)) : 0);
        expect(scores[2 * row] - scores[2 * row + 1]).toBe(expected);
      }
    }),
    SEEDED,
  );
});

test('a gap lies inside a match exactly where a listed word crosses it', () => {
  const word = fc.array(fc.integer({ min: 1, max: VALUES - 1 }), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(column, fc.array(word, { maxLength: 20 }), (keys, words) => {
      const records = new Map<number, number>();
      for (const listed of words) {
        for (let length = 2; length <= listed.length; length++) {
          const key = sequenceKey(listed.slice(0, length));
          records.set(key, (records.get(key) ?? 0) | (length === listed.length ? IN_DICTIONARY : CONTINUES));
        }
      }
      const starts = Int32Array.from(keys, (key, row) => (key === 0 ? BREAK : row));
      const { matches } = findMatches(starts, Int32Array.from(keys), readNgrams(writeNgrams(records)), false);
      const crosses = (row: number) =>
        words.some((listed) => listed.some((_, at) => at > 0 && listed.every((key, n) => keys[row - at + n] === key)));
      expect(keys.map((_, row) => matches[row] >> 6 !== 0)).toEqual(keys.map((_, row) => crosses(row)));
    }),
    SEEDED,
  );
});
