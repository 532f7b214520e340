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
    const collided = new Int32Array(keys.length);
    this.getEach(keys, collided.subarray(0, this.getUncollided(keys, collided)));
  }

  set(key: number, value: number): void {
    const slot = this.slotOf(key);
    this.slots[slot] = key;
    this.slots[slot + 1] = value;
  }

  clear(): void {
    this.slots.fill(0);
  }

  /** With no branch on what is read, the processor fetches many slots at once. Lists and counts the keys left. */
  private getUncollided(keys: Int32Array, collided: Int32Array): number {
    const { slots, mask } = this;
    let count = 0;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      const value = slots[(key & mask) + 1];
      const collides = Number(slots[key & mask] !== key) & Number(value !== 0);
      keys[index] = value ^ ((value ^ key) & -collides);
      collided[count] = index;
      count += collides;
    }
    return count;
  }

  private getEach(keys: Int32Array, indices: Int32Array): void {
    for (let at = 0; at < indices.length; at++) keys[indices[at]] = this.get(keys[indices[at]]);
  }

  private slotOf(key: number): number {
    const { slots, mask } = this;
    let slot = key & mask;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slot;
  }
}
