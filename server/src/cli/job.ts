import { isatty } from 'node:tty';
import { Engine } from '../features/engine';
import { readWordList } from '../features/strictWordList';
import { openInputs, readLines, readPieces, readWhole, type Input, type ReadOptions } from './input';
import type { JobOptions } from './options';
import { report, write } from './output';
import { passagesOf, type Analyse, type Passage } from './passages';
import { Progress } from './progress';

type Output = string | Buffer;

const MARKDOWN_FILE = /\.(md|markdown)$/iu;

export async function startEngine(options: JobOptions): Promise<Engine> {
  const { words } = options;
  const wordList = words === undefined ? undefined : readWordList(await readWhole(words, 'utf-8'), words);
  return Engine.start({ ...options, wordList, onFallback: report });
}

function isUnended(output: Output): boolean {
  return /[^\r\n]/u.test(typeof output === 'string' ? output.slice(-1) : output.subarray(-1).toString('latin1'));
}

/** One command's inputs, models and output, with progress on a terminal. */
export class Job {
  private readonly progress?: Progress;
  private readonly reading: ReadOptions;

  private constructor(
    readonly inputs: Input[],
    readonly engine: Engine,
    private readonly options: JobOptions & { probabilities?: boolean },
  ) {
    const sizes = inputs.map(({ size }) => size);
    const total = sizes.every((size) => size !== undefined) ? sizes.reduce((sum, size) => sum + size) : undefined;
    const isTyped = isatty(0) && inputs.some(({ path }) => path === '-');
    if (isatty(2) && !isTyped) this.progress = new Progress(process.stderr, total);
    this.reading = { encoding: options.encoding, onBytes: (count) => this.progress?.advance(count) };
    process.once('exit', () => this.progress?.clear());
  }

  static async start(paths: string[], options: JobOptions): Promise<Job> {
    return new Job(openInputs(paths), await startEngine(options), options);
  }

  /** An input as it stands, in pieces of whole lines. */
  lines(input: Input): AsyncGenerator<string> {
    return readLines(input, this.reading);
  }

  /** With each line's language. No words are found. */
  detected(input: Input): AsyncGenerator<Passage> {
    return this.passages(input, (text, source) => this.engine.detect(text, source));
  }

  segmented(input: Input): AsyncGenerator<Passage> {
    return this.passages(input, (text, source) => this.engine.segment(text, source, this.options.probabilities));
  }

  /** Without its markup, if it is Markdown. */
  async *prose(input: Input, step: 'detect' | 'segment'): AsyncGenerator<Passage> {
    const analyse: Analyse = (text, source) => this.engine[step](text, source);
    if (!(this.options.markdown ?? MARKDOWN_FILE.test(input.path))) return yield* this.passages(input, analyse);
    const { markupOf, proseOf } = await import('../features/markdown');
    const pieces = await readPieces(input, this.reading);
    const markup = markupOf(pieces.join(''));
    let offset = 0;
    for await (const passage of passagesOf(pieces.values(), input, this.engine, analyse)) {
      yield { ...passage, ...proseOf(passage, markup, offset) };
      offset += passage.text.length;
    }
  }

  /** Writes what `convert` makes of each piece of each input. A last line with no end gets one only where another input follows. */
  async rewrite<Piece>(
    read: (input: Input) => AsyncIterable<Piece>,
    convert: (piece: Piece, input: Input) => Output | Promise<Output>,
  ): Promise<void> {
    for (const input of this.inputs) {
      let output: Output = '';
      for await (const piece of read(input)) await this.write((output = await convert(piece, input)));
      if (isUnended(output) && (input !== this.inputs.at(-1) || process.stdout.isTTY)) await this.write('\n');
    }
  }

  async write(output: Output): Promise<void> {
    if (output.length === 0) return;
    if (process.stdout.isTTY) this.progress?.clear();
    await write(output);
  }

  private passages(input: Input, analyse: Analyse): AsyncGenerator<Passage> {
    return passagesOf(this.lines(input), input, this.engine, analyse);
  }
}
