import type { Session } from '../../inference/runtime';
import { logSumExp } from './ranker';

// Zero is padding, and the two after it start and end an output.
const START = 1;
const END = 2;
const ALPHABET = `\0\0\0+${String.fromCharCode(...Array.from({ length: 77 }, (_, index) => 0x0901 + index))}`;
export const SYMBOLS = ALPHABET.length;

/** Any other letter reads as the end of an output, which no input has. */
export function symbolsOf(letters: string): number[] {
  return Array.from(letters, (letter) => Math.max(ALPHABET.indexOf(letter), END));
}

/** A row of this length for each sequence. */
export function padded(sequences: number[][], length: number): Int32Array {
  const rows = new Int32Array(sequences.length * length);
  sequences.forEach((symbols, index) => rows.set(symbols, index * length));
  return rows;
}

export function targetOf(letters: string): number[] {
  return [START, ...symbolsOf(letters), END];
}

/** How many letters a network reads, and the most that it writes. */
export interface Lengths {
  input: number;
  output: number;
}

export interface Written {
  letters: string;
  probability: number;
}

/** Rewrites short strings, taking the likeliest letter at each step. */
export class EncoderDecoder {
  constructor(
    private readonly encoder: Session,
    private readonly decoder: Session,
    private readonly lengths: Lengths,
  ) {}

  async rewrite(sources: string[]): Promise<Written[]> {
    const { input, output } = this.lengths;
    const count = sources.length;
    const written = sources.map(() => ({ letters: '', probability: 1 }));
    const last = new Int32Array(count).fill(START);
    let { next } = await this.encoder.run(padded(sources.map(symbolsOf), input), [1, count, input]);
    for (let step = 0; step <= output && last.some((symbol) => symbol !== END); step++) {
      const outputs = await this.decoder.run(last, [1, count, 1], next);
      next = outputs.next;
      written.forEach((text, index) => {
        if (last[index] === END) return;
        const scores = outputs.scores.subarray(index * SYMBOLS + END, (index + 1) * SYMBOLS);
        const best = Math.max(...scores);
        last[index] = scores.indexOf(best) + END;
        text.probability *= Math.exp(best - logSumExp(scores));
        if (last[index] !== END) text.letters += ALPHABET[last[index]];
      });
    }
    return written;
  }
}
