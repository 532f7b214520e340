export interface Table {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

export interface BenchContext {
  /** Distinct lines of Dzongkha, about this many bytes of them in UTF-8. The same on every run. */
  text(bytes: number): string;
  /** A scratch folder, removed afterwards. */
  directory: string;
}

/** Each bench/NAME.bench.ts exports a list of these as `groups`. */
export interface BenchGroup {
  name: string;
  run(context: BenchContext): Promise<Table[]>;
}
