import { isUtf8, transcode } from 'node:buffer';
import { TshegError } from '../errors';
import { SCRIPTS } from '../text/scripts';

/** Takes a stream's chunks in turn, and then nothing, for its end. It throws on bytes that are not text. */
export type Decoder = (chunk?: Buffer) => string;

const TAB = 9;
const LINE_FEED = 10;
/** Also the high byte of joiners, quotation marks and dashes. */
const SPACE = 32;
const SNIFFED_BYTES = 256;
const CONTINUATION_BYTES = 3;

/** The end of the last whole line, or failing that of the last character that is sure to be whole. */
function wholeEnd(bytes: Buffer): number {
  let end = bytes.lastIndexOf(LINE_FEED) + 1;
  if (end > 0) return end;
  end = Math.max(bytes.length - 1, 0);
  for (let steps = 0; steps < CONTINUATION_BYTES && end > 0 && bytes[end] >> 6 === 0b10; steps++) end--;
  return end;
}

/** With no byte order mark, UTF-16 can pass for UTF-8. But in these scripts every second byte is a control character. */
function isUtf16(opening: Buffer): boolean {
  const bytes = [...opening.subarray(0, SNIFFED_BYTES)];
  return [0, 1].some((side) => {
    const highBytes = bytes.filter((_, index) => index % 2 === side);
    const isOwn = (byte: number): boolean => SCRIPTS.some(({ first }) => first >> 8 === byte);
    // Devanagari's is a tab, so that alone proves nothing.
    return (
      highBytes.length > 2 &&
      highBytes.some((byte) => byte !== TAB && byte !== SPACE) &&
      highBytes.every((byte) => byte === 0 || byte === SPACE || isOwn(byte))
    );
  });
}

// Several times as fast as TextDecoder on this script, where decoding would otherwise cost as much as the model.
function utf8Decoder(): Decoder {
  let rest: Buffer = Buffer.alloc(0);
  let isFirst = true;
  return (chunk) => {
    if (isFirst && chunk && isUtf16(chunk)) throw new TypeError('UTF-16');
    isFirst = false;
    const bytes = chunk ? Buffer.concat([rest, chunk]) : rest;
    const whole = bytes.subarray(0, chunk ? wholeEnd(bytes) : bytes.length);
    rest = bytes.subarray(whole.length);
    if (!isUtf8(whole)) throw new TypeError('Not UTF-8');
    return transcode(whole, 'utf8', 'utf16le').toString('utf16le');
  };
}

function textDecoder(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    throw new TshegError(`--encoding ${encoding} is not known. Try utf-8, utf-16le, utf-16be or gb18030.`);
  }
}

/** A byte order mark stays in the text, where it is an invisible character like any other. */
export function createDecoder(encoding: string, name: string, advice?: string): Decoder {
  const decoder = textDecoder(encoding);
  const decode: Decoder =
    decoder.encoding === 'utf-8' ? utf8Decoder() : (chunk) => decoder.decode(chunk, { stream: chunk !== undefined });
  return (chunk) => {
    try {
      const text = decode(chunk);
      if (decoder.encoding.startsWith('utf-16') && text.startsWith('\ufffe')) throw new TypeError('Wrong byte order');
      return text;
    } catch (cause) {
      const example = decoder.encoding === 'utf-16le' ? 'utf-16be' : 'utf-16le';
      const remedy = advice ?? `Name its encoding with --encoding, such as ${example}.`;
      throw new TshegError(`${name} is not ${decoder.encoding} text. ${remedy}`, { cause });
    }
  };
}
