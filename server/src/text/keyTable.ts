/**
 * One where another key has the slot. Otherwise the key is replaced with the slot's value. With no branch on what is
 * read, the processor fetches many slots at once.
 */
function collides(slots: Int32Array, slot: number, keys: Int32Array, index: number): number {
  const key = keys[index];
  const value = slots[slot + 1];
  const isTaken = Number(slots[slot] !== key) & Number(value !== 0);
  keys[index] = value ^ ((value ^ key) & -isTaken);
  return isTaken;
}

/** A hash table from well-mixed 32-bit keys to non-zero integers: several times faster than a Map. */
export class KeyTable {
  private readonly slots: Int32Array;
  private readonly mask: number;

  /** It must never hold more than `capacity` keys. */
  constructor(capacity: number) {
    const size = 2 ** Math.ceil(Math.log2(capacity * 1.5 + 2));
    this.slots = new Int32Array(size * 2);
    this.mask = size * 2 - 2;
  }

  /** Zero where the key is absent. */
  get(key: number): number {
    return this.slots[this.slotOf(key) + 1];
  }

  /** Replaces each key with its value. Faster than `get` in a table that outgrows the processor's cache. */
  getAll(keys: Int32Array): void {
    const pending = new Int32Array(keys.length);
    let count = this.tryHomeSlots(keys, pending);
    for (let step = 2; count > 0; step += 2) count = this.tryLaterSlots(keys, pending, count, step);
  }

  set(key: number, value: number): void {
    const slot = this.slotOf(key);
    this.slots[slot] = key;
    this.slots[slot + 1] = value;
  }

  clear(): void {
    this.slots.fill(0);
  }

  private tryHomeSlots(keys: Int32Array, pending: Int32Array): number {
    const { slots, mask } = this;
    let left = 0;
    for (let index = 0; index < keys.length; index++) {
      pending[left] = index;
      left += collides(slots, keys[index] & mask, keys, index);
    }
    return left;
  }

  private tryLaterSlots(keys: Int32Array, pending: Int32Array, count: number, step: number): number {
    const { slots, mask } = this;
    let left = 0;
    for (let at = 0; at < count; at++) {
      const index = (pending[left] = pending[at]);
      left += collides(slots, ((keys[index] & mask) + step) & mask, keys, index);
    }
    return left;
  }

  private slotOf(key: number): number {
    const { slots, mask } = this;
    let slot = key & mask;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slot;
  }
}
