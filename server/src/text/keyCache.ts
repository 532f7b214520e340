import { KeyTable } from './keyTable';

/** Remembers non-zero results by their keys. It takes no memory until it is used, and starts afresh when it is full. */
export class KeyCache {
  private table?: KeyTable;
  private count = 0;

  constructor(private readonly capacity: number) {}

  /** Zero where the key is absent. */
  get(key: number): number {
    return this.table?.get(key) ?? 0;
  }

  add(key: number, value: number): number {
    this.table ??= new KeyTable(this.capacity);
    if (++this.count % this.capacity === 0) this.table.clear();
    this.table.set(key, value);
    return value;
  }
}
