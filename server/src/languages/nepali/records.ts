import type { KeyTable } from '../../text/keyTable';
import { readNgrams } from '../tagging/ngrams';

/** The top bits of a key choose its integer in the filter, and the next ten choose two bits there. */
const FILTER_SHIFT = 16;

const bitsOf = (key: number): number => (1 << (key >>> 11)) | (1 << (key >>> 6));

/**
 * The lexicon's records by key. Most strings that are looked up are no word, and a filter that fits the processor's
 * cache says so without a visit to the table, which does not.
 */
export class Records {
  private readonly table: KeyTable;
  private readonly filter = new Int32Array(2 ** (32 - FILTER_SHIFT));

  /** Takes what `writeNgrams` wrote. */
  constructor(content: Buffer) {
    this.table = readNgrams(content);
    for (let offset = 0; offset < content.length; offset += 8) {
      const key = content.readInt32LE(offset);
      this.filter[key >>> FILTER_SHIFT] |= bitsOf(key);
    }
  }

  /** Zero where the key is absent. */
  get(key: number): number {
    const bits = bitsOf(key);
    return (this.filter[key >>> FILTER_SHIFT] & bits) === bits ? this.table.get(key) : 0;
  }
}
