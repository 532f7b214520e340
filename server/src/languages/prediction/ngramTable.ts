import { countWhile } from '../../text/sorted';
import { EMPTY_KEY, extendKey } from '../../text/syllables';
import { addScaled } from './vectors';

export const LONGEST_CONTEXT = 3;
/** In a file, a share is a byte: this many steps halve it. */
const STEPS_PER_HALVING = 8;
const SHARES = Float32Array.from({ length: 256 }, (_, steps) => 2 ** (-(steps + 1) / STEPS_PER_HALVING));

/** The hash of the context that has `symbol` before the one of `key`. */
export const widenContext = (key: number, symbol: number): number => extendKey(key, symbol + 1);
export const NO_CONTEXT = EMPTY_KEY;

/** What a table holds. A file has a count of contexts and of entries, and then the first four of these. */
export interface Ngrams {
  /** In rising order. */
  contexts: Int32Array;
  /** Where each context's entries start, and where the last one's end. */
  starts: Int32Array;
  symbols: Uint16Array;
  /** Where in `shares` each entry's is. */
  levels: Uint8Array | Int32Array;
  shares: Float32Array;
}

/**
 * An interpolated n-gram model whose contexts are kept only as hashes. Each context gives a share to some symbols and
 * leaves the rest to the next shorter one, so a distribution sums to one however the table is pruned or rounded.
 */
export class NgramTable {
  readonly unigrams: Float32Array;

  constructor(
    size: number,
    private readonly ngrams: Ngrams,
  ) {
    this.unigrams = new Float32Array(size);
    const rest = this.addShares(this.find(NO_CONTEXT), 1, this.unigrams);
    for (let symbol = 0; symbol < size; symbol++) this.unigrams[symbol] += rest / size;
  }

  /** The table uses the file's own memory, so that it loads at once and takes no more than its size. */
  static read({ buffer, byteOffset, length }: Buffer, size: number): NgramTable {
    const [contextCount, entryCount] = new Int32Array(buffer, byteOffset, 2);
    if (length !== 12 + 8 * contextCount + 3 * entryCount) throw new Error('its format is old, so train it again');
    const contexts = new Int32Array(buffer, byteOffset + 8, contextCount);
    const starts = new Int32Array(buffer, contexts.byteOffset + contexts.byteLength, contextCount + 1);
    const symbols = new Uint16Array(buffer, starts.byteOffset + starts.byteLength, entryCount);
    const levels = new Uint8Array(buffer, symbols.byteOffset + symbols.byteLength, entryCount);
    return new NgramTable(size, { contexts, starts, symbols, levels, shares: SHARES });
  }

  /** Shares are rounded down, so that none of the contexts gives away more than it has. */
  toFile(): Buffer {
    const { contexts, starts, symbols, levels, shares } = this.ngrams;
    const steps = Uint8ClampedArray.from(levels, (level) => Math.floor(-Math.log2(shares[level]) * STEPS_PER_HALVING));
    const parts = [Int32Array.of(contexts.length, symbols.length), contexts, starts, symbols, steps];
    return Buffer.concat(
      parts.map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength)),
    );
  }

  /** Writes the distribution that follows `history[end - 1]`, and returns the length of the longest context found. */
  predict(history: Int32Array, end: number, into: Float32Array): number {
    const found: number[] = [];
    let depth = 0;
    for (let length = 1, key = NO_CONTEXT; length <= Math.min(LONGEST_CONTEXT, end); length++) {
      const context = this.find((key = widenContext(key, history[end - length])));
      if (context < 0) continue;
      found.push(context);
      depth = length;
    }
    into.fill(0);
    const rest = found.reduceRight((weight, context) => this.addShares(context, weight, into), 1);
    addScaled(this.unigrams, rest, into);
    return depth;
  }

  /** Returns the weight that is left. */
  private addShares(context: number, weight: number, into: Float32Array): number {
    const { starts, symbols, levels, shares } = this.ngrams;
    let left = 1;
    for (let entry = starts[context], end = starts[context + 1]; entry < end; entry++) {
      const share = shares[levels[entry]];
      into[symbols[entry]] += weight * share;
      left -= share;
    }
    return weight * left;
  }

  /** Negative where the table lacks the context. */
  private find(key: number): number {
    const { contexts } = this.ngrams;
    const index = countWhile(contexts, (context) => context < key);
    return contexts[index] === key ? index : -1;
  }
}
