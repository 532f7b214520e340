// Interpolated, modified Kneser-Ney smoothing (Chen and Goodman). An n-gram is one number, its symbols the digits.
import { TshegError } from '../../../server/src/errors';
import { NgramTable, NO_CONTEXT, widenContext, type Ngrams } from '../../../server/src/languages/prediction/ngramTable';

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

/** A context's hash, and the range of its entries. */
interface Context {
  key: number;
  start: number;
  end: number;
}

function sorted(contexts: Context[], symbols: number[], shares: number[]): Ngrams {
  contexts.sort((a, b) => a.key - b.key);
  const starts = new Int32Array(contexts.length + 1);
  const entries = new Int32Array(symbols.length);
  contexts.forEach(({ start, end }, index) => {
    starts[index + 1] = starts[index] + end - start;
    for (let entry = start; entry < end; entry++) entries[starts[index] + entry - start] = entry;
  });
  return {
    contexts: Int32Array.from(contexts, ({ key }) => key),
    starts,
    symbols: Uint16Array.from(entries, (entry) => symbols[entry]),
    levels: entries,
    shares: Float32Array.from(shares),
  };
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
  const contexts: Context[] = [];
  const [symbols, shares]: number[][] = [[], []];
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
      if (symbols.length > start)
        contexts.push({ key: contextKey(context, order - 1, size), start, end: symbols.length });
    }
    // A shorter n-gram counts once for each symbol that it is seen after.
    const shorter = size ** (order - 1);
    if (order > 1) level = counted(grams.map((gram) => gram % shorter));
  }
  return new NgramTable(size, sorted(contexts, symbols, shares));
}
