import { forEachToken, MARKERS } from '../../../server/src/languages/prediction/tokens';
import { UNREAD, Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { BLANK, classAt, LINE_BREAK, TERMINATOR } from '../../../server/src/text/characters';
import { scan } from '../../../server/src/text/scanner';
import { keyOf, lettersEnd, spellingAt } from '../../../server/src/text/syllables';

/** A text as the product's tokens. */
export interface Corpus {
  keys: number[];
  /** For each token, whether it is a syllable that is finished without a tsheg. */
  bare: boolean[];
  spellings: Map<number, string>;
}

export function corpusOf(lines: string[]): Corpus {
  const text = `${lines.join('\n')}\n`;
  const spellings = new Map<number, string>(Object.values(MARKERS).map((marker) => [keyOf(marker), marker]));
  const corpus: Corpus = { keys: [], bare: [], spellings };
  forEachToken(scan(text), (key, start, isSyllable) => {
    if (!spellings.has(key)) spellings.set(key, spellingAt(text, start));
    corpus.keys.push(key);
    corpus.bare.push(isSyllable && [BLANK, LINE_BREAK, TERMINATOR].includes(classAt(text, lettersEnd(text, start))));
  });
  return corpus;
}

/** The spellings seen at least so often, commonest first. */
export function commonest(corpora: Corpus[], leastCount: number): string[] {
  const counts = new Map<string, number>();
  for (const { keys, spellings } of corpora) {
    for (const key of keys) {
      const spelling = spellings.get(key) as string;
      counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
    }
  }
  return [...counts]
    .filter(([, count]) => count >= leastCount)
    .sort((a, b) => b[1] - a[1])
    .map(([spelling]) => spelling);
}

export function vocabularyOf(spellings: string[]): Vocabulary {
  return new Vocabulary([MARKERS.unknown, ...new Set(spellings)]);
}

/** What the networks read: twice each symbol, plus one where it is bare. */
export function tokensOf(corpora: Corpus[], vocabulary: Vocabulary): Int32Array {
  const tokens = [2 * vocabulary.lineEnd];
  for (const { keys, bare } of corpora) {
    keys.forEach((key, index) => {
      const symbol = vocabulary.symbolOf(key);
      if (symbol !== UNREAD) tokens.push(2 * symbol + Number(bare[index]));
    });
  }
  return Int32Array.from(tokens);
}

export function symbolsOf(corpora: Corpus[], vocabulary: Vocabulary): Int32Array {
  return tokensOf(corpora, vocabulary).map((token) => token >> 1);
}

export function countsOf(symbols: Int32Array, { size }: Vocabulary): Float64Array {
  const counts = new Float64Array(size);
  for (const symbol of symbols) counts[symbol]++;
  return counts;
}
