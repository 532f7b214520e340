import { scan } from '../../text/scanner';
import { spellingAt } from '../../text/syllables';
import { forEachToken } from './tokens';
import { isMarker, UNKNOWN, UNREAD, type Vocabulary } from './vocabulary';

/** How many syllables outside the vocabulary one text can teach. */
export const MOST_OWN_SYMBOLS = 512;
const LONGEST_OWN_SPELLING = 16;

/** Turns a text into symbols. Syllables that the vocabulary lacks get symbols of their own, after its last. */
export class Encoder {
  private readonly ownSymbols = new Map<number, number>();
  private readonly ownSpellings: string[] = [];

  constructor(private readonly vocabulary: Vocabulary) {}

  get size(): number {
    return this.vocabulary.size + this.ownSpellings.length;
  }

  spellingOf(symbol: number): string {
    const { size, spellings } = this.vocabulary;
    return symbol < size ? spellings[symbol] : this.ownSpellings[symbol - size];
  }

  syllablesStartingWith(typed: string): Uint16Array {
    const symbols = new Uint16Array(this.size);
    let count = 0;
    for (let symbol = 0; symbol < symbols.length; symbol++) {
      const spelling = this.spellingOf(symbol);
      if (spelling.startsWith(typed) && !isMarker(spelling)) symbols[count++] = symbol;
    }
    return symbols.subarray(0, count);
  }

  /** It starts with a line end. `onUnknown` is told the place and spelling of each syllable outside the vocabulary. */
  encode(text: string, onUnknown?: (index: number, spelling: string) => void): number[] {
    const { vocabulary } = this;
    const symbols = [vocabulary.lineEnd];
    forEachToken(scan(text), (key, start) => {
      let symbol = vocabulary.symbolOf(key);
      if (symbol === UNKNOWN) {
        onUnknown?.(symbols.length, spellingAt(text, start));
        symbol = this.ownSymbols.get(key) ?? this.learn(key, spellingAt(text, start));
      }
      if (symbol !== UNREAD) symbols.push(symbol);
    });
    return symbols;
  }

  private learn(key: number, spelling: string): number {
    if (this.ownSpellings.length === MOST_OWN_SYMBOLS || spelling.length > LONGEST_OWN_SPELLING) return UNKNOWN;
    this.ownSymbols.set(key, this.size);
    return this.ownSpellings.push(spelling) + this.vocabulary.size - 1;
  }
}
