import type { Piece } from '../languages/language';
import { KIND_BITS, SENTENCE_START, startsWord, tokenEnd, WORD, SYLLABLE_START } from '../text/marks';
import type { Segmentation } from '../text/marks';
import { scan } from '../text/scanner';
import { closed } from '../text/script';
import { scriptAt } from '../text/scripts';
import { countRange, sumCounts, type Counts } from './counts';
import { formOf } from './wordForm';

export interface Frequency {
  word: string;
  count: number;
}

export interface StatisticsReport {
  counts: Counts;
  distinctWords: number;
  /** At each index, how many sentences have that many words. */
  sentenceLengths: number[];
  /** The commonest first. */
  frequencies: Frequency[];
}

const UNSPELLED = /\p{Default_Ignorable_Code_Point}|[\u0f0b\u0f0c]/gu;

/** What makes two words the same: their normal spelling in lower case, without a final tsheg. */
export function wordKey(word: string): string {
  const { marks } = scan(word);
  const script = scriptAt(word, 0);
  if (!script || (marks[0] & KIND_BITS) !== WORD) return word.replace(UNSPELLED, '').normalize().toLowerCase();
  const syllables: string[] = [];
  marks.forEach((mark, offset) => {
    if (mark & SYLLABLE_START) syllables.push(script.spellingAt(word, offset));
  });
  return syllables
    .map((spelling, index) => (index < syllables.length - 1 ? closed(spelling, script) : spelling))
    .join('');
}

/** Gathers the figures of a text from its consecutive pieces. */
export class Statistics {
  private counts = sumCounts([]);
  /** By each word as it was typed, so that a spelling is normalised only once. */
  private readonly typedWords = new Map<string, Frequency>();
  private readonly sentenceLengths: number[] = [];
  private wordsInSentence = 0;

  /** Given the text's tagged `pieces`, the frequencies go by stem. */
  add(segmentation: Segmentation, from = 0, to = segmentation.text.length, pieces?: Piece[]): void {
    const { marks } = segmentation;
    this.counts = sumCounts([this.counts, countRange(segmentation, from, to)]);
    for (let start = from, end; start < to; start = end) {
      end = tokenEnd(marks, start);
      if (!startsWord(marks[start])) continue;
      if (marks[start] & SENTENCE_START) {
        addLength(this.sentenceLengths, this.wordsInSentence);
        this.wordsInSentence = 0;
      }
      this.wordsInSentence++;
      this.addWord(formOf(segmentation, { start, end }, pieces));
    }
  }

  private addWord(typed: string): void {
    const known = this.typedWords.get(typed);
    if (known) {
      known.count++;
    } else {
      // A slice would keep the whole piece of text in memory.
      const copy = Buffer.from(typed, 'utf16le').toString('utf16le');
      this.typedWords.set(copy, { word: wordKey(copy), count: 1 });
    }
  }

  report(): StatisticsReport {
    const totals = new Map<string, number>();
    for (const { word, count } of this.typedWords.values()) totals.set(word, (totals.get(word) ?? 0) + count);
    const frequencies = Array.from(totals, ([word, count]) => ({ word, count }));
    frequencies.sort((a, b) => b.count - a.count || (a.word < b.word ? -1 : 1));
    const sentenceLengths = [...this.sentenceLengths];
    addLength(sentenceLengths, this.wordsInSentence);
    return { counts: this.counts, distinctWords: totals.size, sentenceLengths, frequencies };
  }
}

function addLength(histogram: number[], length: number): void {
  if (length === 0) return;
  while (histogram.length <= length) histogram.push(0);
  histogram[length]++;
}

/** A word starts with a letter or a digit, so none is a formula; only a number can hold a comma. */
export function frequenciesCsv(frequencies: Frequency[]): string {
  const rows = frequencies.map(({ word, count }) => `${word.includes(',') ? `"${word}"` : word},${count}\n`);
  return `word,count\n${rows.join('')}`;
}
