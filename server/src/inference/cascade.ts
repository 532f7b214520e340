// A cascade's linear gate is a few table lookups a row, which cost several times more as ONNX operators. So the gate
// runs here, and the ONNX file has only the dense layers, for the gaps that the gate leaves open.
import type { Session } from './runtime';

export const GATE_FILE = 'gate.bin';
export const TAPS_FILE = 'taps.json';

/** Reads a column, `offset` rows away. Its values index a table that starts at `base`. */
interface Tap {
  column: number;
  offset: number;
  base: number;
}

export interface Taps {
  gate: Tap[];
  dense: Tap[];
  /** The log-odds above which the gate decides alone. */
  sureAbove: number;
}

/** For each row, how many rows lie between it and the nearest break in one direction, itself included. */
function depthsOf(firstColumn: Int32Array, step: 1 | -1): Int32Array {
  const depths = new Int32Array(firstColumn.length);
  for (let left = depths.length, row = step > 0 ? 0 : left - 1, depth = 0; left > 0; left--, row += step) {
    depths[row] = depth = (depth + 1) & (-firstColumn[row] >> 31);
  }
  return depths;
}

/** Past a break, every value reads as a break's. There is no branch, as breaks come at random. */
function valueAt(column: Int32Array, row: number, offset: number, depths: Int32Array): number {
  const isSeen = (Math.abs(offset) - depths[row]) >> 31;
  return column[(row + offset) & isSeen] & isSeen;
}

function addWeights(sums: Float32Array, weights: Float32Array, values: Int32Array): void {
  for (let row = 0; row < values.length; row++) sums[row] += weights[values[row]];
}

function valuesAt(column: Int32Array, offset: number, depths: Int32Array): Int32Array {
  const values = new Int32Array(column.length);
  for (let row = 0; row < values.length; row++) values[row] = valueAt(column, row, offset, depths);
  return values;
}

/** No break can lie between a row and its neighbour, so the nearest taps read the column as it stands. */
function addTap(
  sums: Float32Array,
  weights: Float32Array,
  column: Int32Array,
  offset: number,
  depths: Int32Array,
): void {
  if (Math.abs(offset) > 1) addWeights(sums, weights, valuesAt(column, offset, depths));
  else if (offset < 0) addWeights(sums.subarray(1), weights, column.subarray(0, -1));
  else addWeights(sums, weights, column.subarray(offset));
}

/** Lists the rows that follow another of their run and that the gate is not sure of, and counts them. */
function listOpenRows(rows: Int32Array, logOdds: Float32Array, sureAbove: number, depths: Int32Array): number {
  let count = 0;
  for (let row = 0; row < logOdds.length; row++) {
    rows[count] = row;
    count += Number(Math.abs(logOdds[row]) < sureAbove) & Number(depths[row] > 1);
  }
  return count;
}

function readTap(
  out: Int32Array,
  stride: number,
  rows: Int32Array,
  column: Int32Array,
  tap: Tap,
  depths: Int32Array,
): void {
  const { offset, base } = tap;
  for (let index = 0; index < rows.length; index++) {
    out[index * stride] = base + valueAt(column, rows[index], offset, depths);
  }
}

function addChanges(logOdds: Float32Array, rows: Int32Array, changes: Float32Array): void {
  for (let index = 0; index < rows.length; index++) logOdds[rows[index]] += changes[index];
}

/** The log-odds go to the first of two tags. */
function asScores(logOdds: Float32Array): Float32Array {
  const scores = new Float32Array(2 * logOdds.length);
  for (let row = 0; row < logOdds.length; row++) scores[2 * row] = logOdds[row];
  return scores;
}

/** The gate and the dense layers, as one network with a bounded view. */
export function cascadeOf(layers: Session, weights: Float32Array, { gate, dense, sureAbove }: Taps): Session {
  return {
    async run(features, [columnCount, , length]) {
      const columns = Array.from({ length: columnCount }, (_, at) => features.subarray(at * length, (at + 1) * length));
      const behind = depthsOf(columns[0], 1);
      const ahead = depthsOf(columns[0], -1);
      const logOdds = new Float32Array(length);
      for (const { column, offset, base } of gate) {
        addTap(logOdds, weights.subarray(base), columns[column], offset, offset > 0 ? ahead : behind);
      }
      const listed = new Int32Array(length);
      const rows = listed.subarray(0, listOpenRows(listed, logOdds, sureAbove, behind));
      if (rows.length > 0) {
        const input = new Int32Array(rows.length * dense.length);
        dense.forEach((tap, at) => {
          readTap(input.subarray(at), dense.length, rows, columns[tap.column], tap, tap.offset > 0 ? ahead : behind);
        });
        addChanges(logOdds, rows, (await layers.run(input, [1, rows.length, dense.length])).scores);
      }
      return { scores: asScores(logOdds) };
    },
  };
}
