import { createReadStream, fstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { TshegError } from '../errors';
import { checkDocumentLength, checkLineLength } from '../features/limits';
import { lastLineStart } from '../features/lines';
import { createDecoder } from './decode';
import { systemError } from './output';

const STANDARD_INPUT = '-';
const FORMATTED_FILE = /\.(docx?|odt|rtf|pdf)$/iu;
// Large enough to spread each call's cost, small enough that V8 needs no fresh pages for each string.
const CHUNK_BYTES = 128 * 1024;

export interface Input {
  path: string;
  /** What messages call it. */
  name: string;
  /** In bytes, for a regular file. */
  size?: number;
}

export interface ReadOptions {
  encoding: string;
  /** What to do about bytes that do not decode, where --encoding would not help. */
  advice?: string;
  onBytes?: (count: number) => void;
}

function openInput(path: string): Input {
  const name = path === STANDARD_INPUT ? '<stdin>' : path;
  let stats;
  try {
    stats = path === STANDARD_INPUT ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  } catch (error) {
    throw systemError(`Cannot read ${name}`, error);
  }
  if (stats.isDirectory())
    throw new TshegError(`Cannot read ${name}: it is a folder. For its files, give "${join(path, '**', '*.txt')}".`);
  if (FORMATTED_FILE.test(path)) throw new TshegError(`Cannot read ${name}: save it as plain text first.`);
  if (!stats.isFile()) return { path, name };
  // As in `tsheg segment *.txt > all.txt`, which would read its own output without end.
  const output = fstatSync(1, { bigint: true });
  if (output.isFile() && output.ino === stats.ino && output.dev === stats.dev) {
    throw new TshegError(`Cannot read ${name}: it is also the output.`);
  }
  return { path, name, size: Number(stats.size) };
}

/** Checks them all before any work starts. With no paths, the input is standard input. */
export function openInputs(paths: string[]): Input[] {
  return (paths.length > 0 ? paths : [STANDARD_INPUT]).map(openInput);
}

async function* readBytes({ path, name }: Input): AsyncGenerator<Buffer> {
  try {
    yield* path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw systemError(`Cannot read ${name}`, error);
  }
}

function checkLimit({ name }: Input, check: (length: number) => void, length: number): void {
  try {
    check(length);
  } catch (error) {
    throw error instanceof TshegError ? new TshegError(`${name}: ${error.message}`) : error;
  }
}

/** The text in pieces of whole lines, with their line ends. A line is handed on as soon as it has come. */
export async function* readLines(input: Input, { encoding, advice, onBytes }: ReadOptions): AsyncGenerator<string> {
  const decode = createDecoder(encoding, input.name, advice);
  let unfinished = '';
  for await (const chunk of readBytes(input)) {
    onBytes?.(chunk.length);
    const text = decode(chunk);
    // A final carriage return may be half of a line end.
    const cut = lastLineStart(text, text.endsWith('\r') ? text.length - 1 : text.length);
    checkLimit(input, checkLineLength, unfinished.length + text.search(/[\r\n]|$/u));
    if (cut > 0) yield unfinished + text.slice(0, cut);
    unfinished = cut > 0 ? text.slice(cut) : unfinished + text;
  }
  unfinished += decode();
  if (unfinished) yield unfinished;
}

/** For what cannot be read as a stream: it is held in memory, so the limit for documents applies. */
export async function readPieces(input: Input, options: ReadOptions): Promise<string[]> {
  const pieces: string[] = [];
  let length = 0;
  for await (const piece of readLines(input, options)) {
    checkLimit(input, checkDocumentLength, (length += piece.length));
    pieces.push(piece);
  }
  return pieces;
}

export async function readWhole(path: string, encoding: string, advice?: string): Promise<string> {
  return (await readPieces(openInput(path), { encoding, advice })).join('');
}
