import type { KeyTable } from '../../text/keyTable';
import { readNgrams } from '../tagging/ngrams';

/** The top bits of a key choose its bit in the filter. The table places it by the bottom ones. */
const FILTER_SHIFT = 11;

/**
 * The lexicon's records by key. Most strings that are looked up are no word, and a filter that fits the processor's
 * cache says so without a visit to the table, which does not.
 */
export class Records {
  private readonly table: KeyTable;
  private readonly filter = new Int32Array(2 ** (32 - FILTER_SHIFT - 5));

  /** Takes what `writeNgrams` wrote. */
  constructor(content: Buffer) {
    this.table = readNgrams(content);
    for (let offset = 0; offset < content.length; offset += 8) {
      const bit = content.readInt32LE(offset) >>> FILTER_SHIFT;
      this.filter[bit >> 5] |= 1 << bit;
    }
  }

  /** Zero where the key is absent. */
  get(key: number): number {
    const bit = key >>> FILTER_SHIFT;
    return this.filter[bit >> 5] & (1 << bit) ? this.table.get(key) : 0;
  }
}
