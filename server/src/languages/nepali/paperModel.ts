// The design of Acharya and Shakya, "Generation and Splitting of the Compound Words in Nepali Text", for --model.
import type { ModelFolder } from '../../inference/modelFolder';
import { Network } from '../../inference/network';
import { BREAK, Syllables } from '../../text/syllables';
import type { Reading } from '../language';
import { EncoderDecoder, symbolsOf, type Lengths } from './encoderDecoder';
import type { JointModel, TwoParts } from './jointModel';

export const PAPER_FILES = {
  join: { encoder: 'join-encoder.onnx', decoder: 'join-decoder.onnx' },
  split: { encoder: 'split-encoder.onnx', decoder: 'split-decoder.onnx' },
  window: 'window.onnx',
};
export const PAPER_LENGTHS: Record<'join' | 'split', Lengths> = {
  join: { input: 7, output: 9 },
  split: { input: 5, output: 11 },
};
export const WINDOW_TAGS = ['outside', 'window'];

/** The letters that a network rewrites, and those around them, which are copied. */
export interface Window {
  before: string;
  letters: string;
  after: string;
}

/** Seven letters: the left part's last four, a plus, and the right part's first two. */
export function joinWindow([left, right]: string[]): Window {
  return { before: left.slice(0, -4), letters: `${left.slice(-4)}+${right.slice(0, 2)}`, after: right.slice(2) };
}

/** A run for each word, whose rows are letters and whose keys are their symbols. */
export function letterRows(words: string[]): Syllables {
  const rows = new Syllables(words.join(' ').length + 1);
  for (const word of words) {
    symbolsOf(word).forEach((symbol, offset) => rows.push(offset, symbol));
    rows.push(BREAK, 0);
  }
  return rows;
}

/** The stretch of a word whose letters' log-odds have the highest sum. */
function likeliestWindow(word: string, logOdds: Float32Array): Window {
  let best = { from: 0, to: 0, sum: -Infinity };
  for (let from = 0; from < word.length; from++) {
    for (let to = from + 1, sum = 0; to <= Math.min(from + PAPER_LENGTHS.split.input, word.length); to++) {
      sum += logOdds[to - 1];
      if (sum > best.sum) best = { from, to, sum };
    }
  }
  return { before: word.slice(0, best.from), letters: word.slice(best.from, best.to), after: word.slice(best.to) };
}

/** It always gives two parts, since the paper has no word that stays whole. */
export class PaperModel implements JointModel {
  readonly depth = 0;
  private readonly rewriters: Partial<Record<'join' | 'split', Promise<EncoderDecoder>>> = {};
  private windowTagger?: Network;

  /** A fold of the cross-validation has the networks of only one task, so each loads when it is needed. */
  constructor(private readonly folder: ModelFolder) {}

  async split(words: string[]): Promise<TwoParts[]> {
    return (await this.rewrite('split', await this.windowsOf(words))).map(({ parts: [text], probability }) => {
      const parts = text.split('+');
      const isSplit = parts.length === 2 && !parts.includes('');
      return isSplit ? { whole: 0, readings: [{ parts, probability }] } : { whole: 1, readings: [] };
    });
  }

  async join(pairs: string[][]): Promise<Reading[][]> {
    return (await this.rewrite('join', pairs.map(joinWindow))).map((reading) => [reading]);
  }

  private async windowsOf(words: string[]): Promise<Window[]> {
    this.windowTagger ??= new Network(await this.folder.session(PAPER_FILES.window), this.folder.card);
    const rows = letterRows(words);
    const logOdds = new Float32Array(rows.length);
    const encoder = { reach: 0, encode: (from: number, to: number) => rows.keys.slice(from, to) };
    for await (const { from, to, scores } of this.windowTagger.score(rows, encoder)) {
      for (let row = from; row < to; row++) logOdds[row] = scores[2 * (row - from) + 1] - scores[2 * (row - from)];
    }
    let end = 0;
    return words.map((word) => likeliestWindow(word, logOdds.subarray(end + 1, (end += word.length + 1))));
  }

  private async rewrite(task: 'join' | 'split', windows: Window[]): Promise<Reading[]> {
    const { folder } = this;
    const load = async ({ encoder, decoder } = PAPER_FILES[task]): Promise<EncoderDecoder> =>
      new EncoderDecoder(await folder.session(encoder), await folder.session(decoder), PAPER_LENGTHS[task]);
    const written = await (await (this.rewriters[task] ??= load())).rewrite(windows.map(({ letters }) => letters));
    return written.map(({ letters, probability }, index) => ({
      parts: [windows[index].before + letters + windows[index].after],
      probability,
    }));
  }
}
