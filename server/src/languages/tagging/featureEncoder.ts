import type { RowEncoder } from '../../inference/network';
import { KeyTable } from '../../text/keyTable';
import { spellingOfRow, type Scan } from '../../text/scanner';
import { CONTEXT_COLUMNS, fillContextColumn, readGaps, type Gaps } from './contextColumns';
import { LONGEST_WORD } from './ngrams';
import { SYLLABLE_COLUMNS, UNKNOWN, type Knowledge } from './syllableColumns';

const CACHED_SYLLABLES = 30_000;
const BREAK_ENTRY = 1;

function gather(values: Int32Array, indices: Int32Array, out: Int32Array): void {
  for (let row = 0; row < out.length; row++) out[row] = values[indices[row]];
}

/** Turns syllables into the integer columns that a network reads, in training and in the product alike. */
export class FeatureEncoder {
  readonly reach = LONGEST_WORD;
  // Each distinct syllable's columns are worked out once.
  private readonly entries = new KeyTable(CACHED_SYLLABLES);
  private entryCount = 0;
  private readonly sources: Set<keyof Gaps>;
  private readonly cached: (Int32Array | undefined)[];

  constructor(
    readonly columns: string[],
    readonly knowledge: Knowledge,
  ) {
    const unknown = columns.find((name) => !(name in SYLLABLE_COLUMNS || name in CONTEXT_COLUMNS));
    if (unknown) throw new Error(`it reads a feature that this release does not have: "${unknown}"`);
    this.sources = new Set(columns.flatMap((name) => CONTEXT_COLUMNS[name]?.source ?? []));
    this.cached = columns.map((name) => (name in SYLLABLE_COLUMNS ? new Int32Array(CACHED_SYLLABLES + 1) : undefined));
    this.forget();
  }

  /** How many values each column can take. */
  sizes(): number[] {
    return this.columns.map(
      (name) => SYLLABLE_COLUMNS[name]?.size(this.knowledge) ?? UNKNOWN + CONTEXT_COLUMNS[name].size,
    );
  }

  /** Fewer than CACHED_SYLLABLES rows can be encoded in a call. */
  rowsOf(scan: Scan): RowEncoder {
    return { reach: this.reach, encode: (from, to) => this.encode(scan, from, to) };
  }

  private encode(scan: Scan, from: number, to: number): Int32Array {
    const rows = to - from;
    const features = new Int32Array(this.columns.length * rows);
    const entries = this.entriesOf(scan, from, to);
    let gaps: Gaps | undefined;
    this.columns.forEach((name, index) => {
      const out = features.subarray(index * rows, (index + 1) * rows);
      const cached = this.cached[index];
      if (cached) {
        gather(cached, entries, out);
      } else {
        gaps ??= readGaps(scan, from, to, this.knowledge.ngrams, this.sources);
        const { source, shift, size } = CONTEXT_COLUMNS[name];
        fillContextColumn(gaps[source], shift, size, scan.syllables.starts.subarray(from, to), out);
      }
    });
    return features;
  }

  private entriesOf(scan: Scan, from: number, to: number): Int32Array {
    const { keys } = scan.syllables;
    if (this.entryCount + to - from > CACHED_SYLLABLES) this.forget();
    const entries = keys.slice(from, to);
    this.entries.getAll(entries);
    for (let at = entries.indexOf(0); at >= 0; at = entries.indexOf(0, at + 1)) {
      const row = from + at;
      entries[at] = this.entries.get(keys[row]) || this.addEntry(keys[row], spellingOfRow(scan, row));
    }
    return entries;
  }

  private forget(): void {
    this.entries.clear();
    this.entries.set(0, BREAK_ENTRY);
    this.entryCount = BREAK_ENTRY;
  }

  private addEntry(key: number, spelling: string): number {
    const entry = ++this.entryCount;
    this.entries.set(key, entry);
    this.cached.forEach((cached, index) => {
      if (cached) cached[entry] = SYLLABLE_COLUMNS[this.columns[index]].of(spelling, this.knowledge);
    });
    return entry;
  }
}
