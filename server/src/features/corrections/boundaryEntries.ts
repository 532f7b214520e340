import type { Fusion } from '../../languages/language';
import { isFused, KIND_BITS, UNSURE, WORD } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { syllableAt } from '../../text/scripts';
import { BREAK, keyOf } from '../../text/syllables';
import { firstFused, innerLetters } from './fusedWords';
import { NO_NODE, ROOT, SyllableTrie } from './syllableTrie';

const ENTRY_BITS = 25;

export interface BoundaryEntry {
  keys: number[];
  /** A bit for each syllable that starts a word. */
  wordStarts: number;
  /** For each syllable with a word fused into it, a bit for each of its `innerLetters` that starts one. */
  cuts?: number[];
}

/** `to` is the row after the last. A match that is not `whole` ends before a particle fused into its last row. */
type Visit = (from: number, to: number, node: number, whole: boolean) => void;

function settle({ marks, probabilities }: Scan, offset: number, startsWord: number): void {
  marks[offset] = (marks[offset] & ~(KIND_BITS | UNSURE)) | (startsWord * WORD);
  if (probabilities) probabilities[offset] = startsWord;
}

function settleInside(scan: Scan, start: number, cuts: number): void {
  const { text, marks, probabilities } = scan;
  // Most syllables have no cut and get none.
  let next = start + 1;
  while (next < marks.length && marks[next] === 0) next++;
  if (cuts === 0 && !probabilities && marks[next] !== UNSURE && !isFused(marks[next])) return;
  innerLetters(text, start).forEach((offset, index) => settle(scan, offset, (cuts >> index) & 1));
}

/** For each row with a fused word, the key that its syllable would have without it. Zero for the others. */
function hostKeys({ text, marks, syllables: { starts, length } }: Scan, fusion: Fusion): Int32Array {
  const keys = new Int32Array(length);
  const known = new Map<string, number>();
  for (let row = 1; row < length; row++) {
    const cut = starts[row] === BREAK ? undefined : firstFused(marks, starts[row]);
    if (cut === undefined) continue;
    const host = text.slice(starts[row], cut);
    let key = known.get(host);
    if (key === undefined) known.set(host, (key = keyOf(fusion.unfused(syllableAt(host, 0)))));
    keys[row] = key;
  }
  return keys;
}

/**
 * The entries that say where words start. Where matches overlap, each boundary follows the longest one that touches
 * it, then the latest entry, then the first match, so that no match has an effect beyond its own ends.
 */
export class BoundaryEntries {
  /** How many syllables on either side of a boundary can change it. */
  reach = 0;
  private readonly trie: SyllableTrie;
  private entries = 0;
  /** By entry, counted from one. */
  private readonly cuts = new Map<number, number[]>();

  constructor(syllableCapacity: number) {
    this.trie = new SyllableTrie(syllableCapacity);
  }

  add({ keys, wordStarts, cuts }: BoundaryEntry): void {
    const entry = ++this.entries;
    if (cuts) this.cuts.set(entry, cuts);
    this.trie.set(keys, entry, wordStarts | (1 << keys.length));
    this.reach = Math.max(this.reach, keys.length);
  }

  forEachMatch(scan: Scan, fusion: Fusion | undefined, visit: Visit): void {
    const { trie } = this;
    const { starts, keys, length } = scan.syllables;
    const hosts = fusion && hostKeys(scan, fusion);
    for (let from = 1; from < length; from++) {
      for (let row = from, node = ROOT; starts[row] !== BREAK; row++) {
        const host = hosts && hosts[row] !== 0 ? trie.child(node, hosts[row]) : NO_NODE;
        if (host !== NO_NODE && trie.value(host) !== 0) visit(from, row + 1, host, false);
        node = trie.child(node, keys[row]);
        if (node === NO_NODE) break;
        if (trie.value(node) !== 0) visit(from, row + 1, node, true);
        if (!trie.hasChildren(node)) break;
      }
    }
  }

  /** Only a language with `fusion` has boundaries inside syllables. */
  apply(scan: Scan, fusion?: Fusion): void {
    if (this.reach === 0) return;
    const { starts, length } = scan.syllables;
    const ranks = new Int32Array(length);
    const innerRanks = new Int32Array(fusion ? length : 0);
    const cuts = new Int32Array(innerRanks.length);
    this.forEachMatch(scan, fusion, (from, to, node, whole) => {
      const entry = this.trie.value(node);
      const rank = ((to - from) << ENTRY_BITS) | entry;
      const last = whole ? to : to - 1;
      for (let row = from, bits = this.trie.bits(node); row <= last; row++, bits >>= 1) {
        if (starts[row] === BREAK || rank <= ranks[row]) continue;
        ranks[row] = rank;
        settle(scan, starts[row], bits & 1);
      }
      for (let row = from; fusion && row < last; row++) {
        if (rank <= innerRanks[row]) continue;
        innerRanks[row] = rank;
        cuts[row] = this.cuts.get(entry)?.[row - from] ?? 0;
      }
    });
    for (let row = 1; row < innerRanks.length; row++) {
      if (innerRanks[row] !== 0) settleInside(scan, starts[row], cuts[row]);
    }
  }
}
