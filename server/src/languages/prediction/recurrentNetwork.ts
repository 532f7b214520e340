import type { Session } from '../../inference/runtime';
import { UNKNOWN } from './vocabulary';

/** A run blocks the event loop and returns a distribution for each row, so runs are bounded. */
const MOST_ROWS = 32;

/** What the network makes of a text so far. */
export interface Step {
  /** For each symbol, the probability that it comes next. */
  next: Float32Array;
  /** The probability that the last syllable is left without a tsheg. */
  bare: number;
  state: Float32Array;
}

/** Runs a recurrent language model. It reads any symbol past its vocabulary as the unknown one. */
export class RecurrentNetwork {
  constructor(
    private readonly session: Session,
    private readonly size: number,
    private readonly stateWidth: number,
  ) {}

  /** Reads symbols, and tells `visit` what it expects after each. It needs a symbol or a step. */
  async read(symbols: Int32Array, from?: Step, visit?: (next: Float32Array, index: number) => void): Promise<Step> {
    let step = from;
    for (let start = 0; start < symbols.length; start += MOST_ROWS) {
      const rows = symbols.subarray(start, start + MOST_ROWS);
      const state = step?.state ?? new Float32Array(this.stateWidth);
      const { probabilities, bare, nextState } = await this.run(rows, 1, state);
      if (visit) rows.forEach((_, row) => visit(rowOf(probabilities, row, this.size), start + row));
      step = { next: rowOf(probabilities, rows.length - 1, this.size), bare: bare[rows.length - 1], state: nextState };
    }
    return step as Step;
  }

  /** Reads one more symbol in each of several texts. */
  async branch(symbols: number[], from: Step[]): Promise<Step[]> {
    const { size, stateWidth } = this;
    const states = new Float32Array(from.length * stateWidth);
    from.forEach(({ state }, index) => states.set(state, index * stateWidth));
    const { probabilities, bare, nextState } = await this.run(Int32Array.from(symbols), symbols.length, states);
    return symbols.map((_, row) => ({
      next: rowOf(probabilities, row, size),
      bare: bare[row],
      state: rowOf(nextState, row, stateWidth),
    }));
  }

  private run(symbols: Int32Array, batch: number, state: Float32Array): Promise<Record<string, Float32Array>> {
    const known = symbols.map((symbol) => (symbol < this.size ? symbol : UNKNOWN));
    return this.session.run(known, [1, batch, symbols.length / batch], state);
  }
}

function rowOf(values: Float32Array, row: number, width: number): Float32Array {
  return values.subarray(row * width, (row + 1) * width);
}
