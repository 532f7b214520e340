export interface Table {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

export interface BenchContext {
  /** Distinct lines of a language, by default Dzongkha: about this many bytes in UTF-8, the same on every run. */
  text: (bytes: number, code?: string) => string;
  /** A scratch folder, removed afterwards. */
  directory: string;
}

/** Each bench/NAME.bench.ts exports a list of these as `groups`. */
export interface BenchGroup {
  name: string;
  run(context: BenchContext): Promise<Table[]>;
}
