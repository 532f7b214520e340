import { KeyTable } from '../../text/keyTable';
import { keyOf } from '../../text/syllables';
import { MARKERS } from './tokens';

export const VOCABULARY_FILE = 'vocabulary.txt';
export const UNKNOWN = 0;
/** The symbol of a marker that the vocabulary leaves out. */
export const UNREAD = -1;

const MARKER_KEYS = Object.values(MARKERS).map(keyOf);

/** A language model's symbols: the unknown one, then syllables and markers. */
export class Vocabulary {
  readonly lineEnd: number;
  private readonly symbols: KeyTable;

  constructor(readonly spellings: readonly string[]) {
    this.symbols = new KeyTable(spellings.length + MARKER_KEYS.length);
    for (const key of MARKER_KEYS) this.symbols.set(key, UNREAD);
    spellings.forEach((spelling, symbol) => {
      if (symbol !== UNKNOWN) this.symbols.set(keyOf(spelling), symbol);
    });
    this.lineEnd = this.symbolOf(keyOf(MARKERS.lineEnd));
  }

  get size(): number {
    return this.spellings.length;
  }

  symbolOf(key: number): number {
    return this.symbols.get(key);
  }
}

export const isMarker = (spelling: string): boolean => spelling.startsWith('<');
