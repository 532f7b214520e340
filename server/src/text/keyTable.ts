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

  set(key: number, value: number): void {
    const slot = this.slotOf(key);
    this.slots[slot] = key;
    this.slots[slot + 1] = value;
  }

  clear(): void {
    this.slots.fill(0);
  }

  private slotOf(key: number): number {
    const { slots, mask } = this;
    let slot = key & mask;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slot;
  }
}
