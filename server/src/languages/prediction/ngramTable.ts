import { KeyTable } from '../../text/keyTable';
import { EMPTY_KEY, extendKey } from '../../text/syllables';

export const LONGEST_CONTEXT = 3;
/** In a file, a share is a byte: this many steps halve it. */
const STEPS_PER_HALVING = 8;
const SHARES = Float32Array.from({ length: 256 }, (_, steps) => 2 ** (-(steps + 1) / STEPS_PER_HALVING));

/** The hash of the context that has `symbol` before the one of `key`. */
export const widenContext = (key: number, symbol: number): number => extendKey(key, symbol + 1);
export const NO_CONTEXT = EMPTY_KEY;

/**
 * An interpolated n-gram model whose contexts are kept only as hashes. Each context gives a share to some symbols and
 * leaves the rest to the next shorter one, so a distribution sums to one however the table is pruned or rounded.
 */
export class NgramTable {
  readonly unigrams: Float32Array;
  private readonly numbers: KeyTable;

  constructor(
    size: number,
    private readonly contexts: Int32Array,
    /** Where each context's entries start, and where the last one's end. */
    private readonly starts: Int32Array,
    private readonly symbols: Uint16Array,
    private readonly shares: Float32Array,
  ) {
    this.numbers = new KeyTable(contexts.length);
    contexts.forEach((key, index) => this.numbers.set(key, index + 1));
    this.unigrams = new Float32Array(size);
    const rest = this.addShares(this.find(NO_CONTEXT), 1, this.unigrams);
    for (let symbol = 0; symbol < size; symbol++) this.unigrams[symbol] += rest / size;
  }

  static read(file: Uint8Array, size: number): NgramTable {
    const { buffer } = new Uint8Array(file);
    const [contextCount, entryCount] = new Int32Array(buffer, 0, 2);
    const contexts = new Int32Array(buffer, 8, contextCount);
    const lengths = new Uint16Array(buffer, 8 + contexts.byteLength, contextCount);
    const symbols = new Uint16Array(buffer, lengths.byteOffset + lengths.byteLength, entryCount);
    const steps = new Uint8Array(buffer, symbols.byteOffset + symbols.byteLength, entryCount);
    const starts = new Int32Array(contextCount + 1);
    for (let index = 0; index < contextCount; index++) starts[index + 1] = starts[index] + lengths[index];
    const shares = new Float32Array(entryCount);
    for (let index = 0; index < entryCount; index++) shares[index] = SHARES[steps[index]];
    return new NgramTable(size, contexts, starts, symbols, shares);
  }

  /** Shares are rounded down, so that none of the contexts gives away more than it has. */
  toFile(): Buffer {
    const { contexts, starts, symbols, shares } = this;
    const parts = [
      Int32Array.of(contexts.length, symbols.length),
      contexts,
      Uint16Array.from(contexts, (_, index) => starts[index + 1] - starts[index]),
      symbols,
      Uint8ClampedArray.from(shares, (share) => Math.floor(-Math.log2(share) * STEPS_PER_HALVING)),
    ];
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
    const { unigrams } = this;
    for (let symbol = 0; symbol < unigrams.length; symbol++) into[symbol] += rest * unigrams[symbol];
    return depth;
  }

  /** Returns the weight that is left. */
  private addShares(context: number, weight: number, into: Float32Array): number {
    const { starts, symbols, shares } = this;
    let left = 1;
    for (let entry = starts[context], end = starts[context + 1]; entry < end; entry++) {
      into[symbols[entry]] += weight * shares[entry];
      left -= shares[entry];
    }
    return weight * left;
  }

  private find(key: number): number {
    return this.numbers.get(key) - 1;
  }
}
