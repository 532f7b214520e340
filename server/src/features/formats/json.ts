import { KIND_BITS, SPACE, TOKEN_KINDS, type Segmentation } from '../../text/marks';
import { tokenStarts } from './tokens';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const COMMA = 44;
const ZERO = 48;

/** A fixed piece of the output, of at most 24 bytes, held as three numbers so that it takes three writes. */
class Piece {
  private readonly first: number;
  private readonly second: number;
  private readonly third: number;
  readonly length: number;

  constructor(ascii: string) {
    const padded = Buffer.from(ascii.padEnd(24));
    [this.first, this.second, this.third] = [0, 8, 16].map((offset) => padded.readDoubleLE(offset));
    this.length = ascii.length;
  }

  /** Also writes padding, which the next piece covers. */
  write(view: DataView, at: number): number {
    view.setFloat64(at, this.first, true);
    view.setFloat64(at + 8, this.second, true);
    view.setFloat64(at + 16, this.third, true);
    return at + this.length;
  }
}

const OPEN_LINE = new Piece('{"tokens":[');
const CLOSE_LINE = new Piece(']}\n');
const START = new Piece('{"start":');
const END = new Piece(',"end":');
const KINDS = TOKEN_KINDS.map((kind) => new Piece(`,"kind":"${kind}"},`));
const PADDING = 64;

function writeNumber(view: DataView, at: number, value: number): number {
  let end = at + 1;
  for (let limit = 10; limit <= value; limit *= 10) end++;
  for (let digit = end - 1, rest = value; digit >= at; digit--) {
    const tens = (rest / 10) | 0;
    view.setUint8(digit, ZERO + rest - tens * 10);
    rest = tens;
  }
  return end;
}

function closeLine(view: DataView, at: number): number {
  return CLOSE_LINE.write(view, view.getUint8(at - 1) === COMMA ? at - 1 : at);
}

/** A line of JSON for each line of the text. It is four times the size of the input, so it is written as bytes. */
export function jsonLines({ text, marks }: Segmentation): Buffer {
  const starts = tokenStarts(marks);
  const longestToken = START.length + END.length + 2 * String(text.length).length + 24;
  const bytes = Buffer.allocUnsafeSlow(starts.length * longestToken + PADDING);
  const view = new DataView(bytes.buffer);
  let at = 0;
  let lineStart = 0;
  for (let token = 0; token + 1 < starts.length; token++) {
    const start = starts[token];
    const end = starts[token + 1];
    const kind = marks[start] & KIND_BITS;
    if (start === lineStart) at = OPEN_LINE.write(view, at);
    if (kind === SPACE && (text.charCodeAt(start) === LINE_FEED || text.charCodeAt(start) === CARRIAGE_RETURN)) {
      at = closeLine(view, at);
      lineStart = end;
    } else {
      at = writeNumber(view, START.write(view, at), start - lineStart);
      at = writeNumber(view, END.write(view, at), end - lineStart);
      at = KINDS[kind - 1].write(view, at);
    }
  }
  if (lineStart < text.length) at = closeLine(view, at);
  return bytes.subarray(0, at);
}
