// Interpolated, modified Kneser-Ney smoothing (Chen and Goodman). An n-gram is one number, its symbols the digits.
import { TshegError } from '../../../server/src/errors';
import { NgramTable, NO_CONTEXT, widenContext } from '../../../server/src/languages/prediction/ngramTable';

interface Counted {
  /** In order, so that those of one context stand together. */
  grams: Float64Array;
  counts: Int32Array;
}

function counted(all: Float64Array): Counted {
  all.sort();
  const counts = new Int32Array(all.length);
  let distinct = 0;
  for (const gram of all) {
    if (distinct === 0 || gram !== all[distinct - 1]) all[distinct++] = gram;
    counts[distinct - 1]++;
  }
  return { grams: all.subarray(0, distinct), counts: counts.subarray(0, distinct) };
}

/** What is taken from a count of one, of two, and of more. */
function discountsOf({ counts }: Counted): number[] {
  const times = [1, 1, 1, 1, 1];
  for (const count of counts) if (count < times.length) times[count]++;
  const ratio = times[1] / (times[1] + 2 * times[2]);
  return [1, 2, 3].map((count) => Math.max(0.1, count - ((count + 1) * ratio * times[count + 1]) / times[count]));
}

function contextKey(context: number, length: number, size: number): number {
  let key = NO_CONTEXT;
  for (let rest = context, left = length; left > 0; left--, rest = Math.floor(rest / size)) {
    key = widenContext(key, rest % size);
  }
  return key;
}

/** `leastCounts` has an entry for each order, from unigrams up: rarer n-grams leave their share to shorter ones. */
export function kneserNey(text: Int32Array, size: number, leastCounts: number[]): NgramTable {
  const highest = leastCounts.length;
  if (size ** highest > Number.MAX_SAFE_INTEGER) throw new TshegError(`${size} symbols are too many for the n-grams.`);
  const gramsOf = (order: number): Float64Array => {
    const grams = new Float64Array(text.length - order + 1);
    for (let digit = 0; digit < order; digit++) {
      for (let at = 0; at < grams.length; at++) grams[at] = grams[at] * size + text[at + digit];
    }
    return grams;
  };
  const [contexts, starts, symbols, shares]: number[][] = [[], [], [], []];
  let level = counted(gramsOf(highest));
  for (let order = highest; order > 0; order--) {
    const { grams, counts } = level;
    const discounts = discountsOf(level);
    for (let from = 0, to = 0; from < grams.length; from = to) {
      const context = Math.floor(grams[from] / size);
      let total = 0;
      while (to < grams.length && Math.floor(grams[to] / size) === context) total += counts[to++];
      const start = symbols.length;
      for (let at = from; at < to; at++) {
        if (counts[at] < leastCounts[order - 1]) continue;
        symbols.push(grams[at] % size);
        shares.push((counts[at] - discounts[Math.min(counts[at], discounts.length) - 1]) / total);
      }
      if (symbols.length === start) continue;
      contexts.push(contextKey(context, order - 1, size));
      starts.push(start);
    }
    // A shorter n-gram counts once for each symbol that it is seen after.
    const shorter = size ** (order - 1);
    if (order > 1) level = counted(grams.map((gram) => gram % shorter));
  }
  starts.push(symbols.length);
  return new NgramTable(
    size,
    Int32Array.from(contexts),
    Int32Array.from(starts),
    Uint16Array.from(symbols),
    Float32Array.from(shares),
  );
}
