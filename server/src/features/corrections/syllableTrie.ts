import { extendKey } from '../../text/syllables';

export const ROOT = -1;
export const NO_NODE = -2;

// A node is a slot of four integers: its parent plus one (zero at the root), its syllable's key, its value, and its
// bits. Matching waits on memory, so all that it needs of a node lies together.
const SLOT = 4;
const KEY = 1;
const VALUE = 2;
const BITS = 3;
const USED = 1;
const HAS_CHILDREN = 2;
const FLAG_BITS = 2;

/** A trie of syllable keys in one hash table. It compares whole edges, so sequences that hash alike stay apart. */
export class SyllableTrie {
  private readonly slots: Int32Array;
  private readonly mask: number;

  /** It must never hold more than `capacity` nodes. */
  constructor(capacity: number) {
    const size = 2 ** Math.ceil(Math.log2(capacity * 1.5 + 2));
    this.slots = new Int32Array(size * SLOT);
    this.mask = size - 1;
  }

  child(parent: number, key: number): number {
    const node = this.slotOf(parent, key);
    return this.slots[node + VALUE] === 0 ? NO_NODE : node;
  }

  hasChildren(node: number): boolean {
    return (this.slots[node + VALUE] & HAS_CHILDREN) !== 0;
  }

  /** Zero where no sequence ends. */
  value(node: number): number {
    return this.slots[node + VALUE] >> FLAG_BITS;
  }

  bits(node: number): number {
    return this.slots[node + BITS];
  }

  set(keys: number[], value: number, bits: number): void {
    const { slots } = this;
    let parent = ROOT;
    for (const key of keys) {
      if (parent !== ROOT) slots[parent + VALUE] |= HAS_CHILDREN;
      const node = this.slotOf(parent, key);
      slots[node] = parent + 1;
      slots[node + KEY] = key;
      slots[node + VALUE] |= USED;
      parent = node;
    }
    slots[parent + BITS] = bits;
    slots[parent + VALUE] = (value << FLAG_BITS) | (slots[parent + VALUE] & (USED | HAS_CHILDREN));
  }

  private slotOf(parent: number, key: number): number {
    const { slots, mask } = this;
    for (let index = extendKey(parent, key) & mask; ; index = (index + 1) & mask) {
      const node = index * SLOT;
      if (slots[node + VALUE] === 0 || (slots[node + KEY] === key && slots[node] === parent + 1)) return node;
    }
  }
}
