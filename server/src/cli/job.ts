import { availableParallelism } from 'node:os';
import { isatty } from 'node:tty';
import { Engine } from '../features/engine';
import { readBy, type MarkupRule } from '../features/prose';
import { readWordList } from '../features/strictWordList';
import { limitInlining } from './inlining';
import { openInputs, readLines, readPieces, readWhole, type Input, type ReadOptions } from './input';
import type { JobOptions } from './options';
import { report, write } from './output';
import { passagesOf, type Analyse, type Passage } from './passages';
import { expandPatterns } from './patterns';
import { Progress } from './progress';

type Passages = AsyncGenerator<Passage, void>;
type Output = string | Buffer;

const MARKDOWN_FILE = /\.(md|markdown)$/iu;

/** A smaller file is done before other processes have got up to speed. */
const BYTES_PER_PROCESS = 8e6;
/** With more, they would wait for the one that reads and writes. */
const MOST_PROCESSES = 4;

function readWords({ words }: JobOptions): Promise<string> | undefined {
  return words === undefined ? undefined : readWhole(words, 'utf-8', 'Save the word list as UTF-8.');
}

export async function startEngine(options: JobOptions, words = readWords(options)): Promise<Engine> {
  const wordList = words && readWordList(await words, options.words as string);
  return Engine.start({ ...options, wordList, onFallback: report, onAbsent: report });
}

function isUnended(output: Output): boolean {
  return /[^\r\n]/u.test(typeof output === 'string' ? output.slice(-1) : output.subarray(-1).toString('latin1'));
}

/** In the middle of the output, other tools would read it as part of a word. */
function withoutByteOrderMark(output: Output): Output {
  return typeof output === 'string' ? output.replace(/^\ufeff/u, '') : output;
}

/** One command's inputs, models and output, with progress on a terminal. */
export class Job {
  private readonly progress?: Progress;
  private readonly reading: ReadOptions;

  private constructor(
    readonly inputs: Input[],
    readonly engine: Engine,
    private readonly options: JobOptions & { probabilities?: boolean },
    private readonly words?: string,
  ) {
    const sizes = inputs.map(({ size }) => size);
    const total = sizes.every((size) => size !== undefined) ? sizes.reduce((sum, size) => sum + size) : undefined;
    const isTyped = isatty(0) && inputs.some(({ path }) => path === '-');
    if (isatty(2) && !isTyped) this.progress = new Progress(process.stderr, total);
    this.reading = { encoding: options.encoding, onBytes: (count) => this.progress?.advance(count) };
    process.once('exit', () => this.progress?.clear());
  }

  static async start(paths: string[], options: JobOptions): Promise<Job> {
    limitInlining();
    const inputs = openInputs(await expandPatterns(paths));
    const words = readWords(options);
    return new Job(inputs, await startEngine(options, words), options, await words);
  }

  /** An input as it stands, in pieces of whole lines. */
  lines(input: Input): AsyncGenerator<string> {
    return readLines(input, this.reading);
  }

  /** With each line's language. No words are found. */
  detected(input: Input): Passages {
    return this.passages(input, (text, source) => this.engine.detect(text, source));
  }

  private async *segmented(input: Input): Passages {
    const { engine, words } = this;
    const { language, model, provider, probabilities } = this.options;
    const processes = this.processesFor(input);
    if (processes < 2)
      return yield* this.passages(input, (text, source) => engine.segment(text, source, probabilities));
    const { Pool } = await import('./cores/pool');
    const pool = new Pool(processes, engine, { language, model, provider, probabilities, words });
    try {
      yield* passagesOf(pool.readAhead(this.lines(input)), input, engine, (text, source) => pool.segment(text, source));
    } finally {
      pool.stop();
    }
  }

  /** Read by the rule, if there is one and the input is Markdown. */
  async *read(input: Input, step: 'detect' | 'segment', rule: MarkupRule | undefined): Passages {
    const isMarkdown = this.options.markdown ?? MARKDOWN_FILE.test(input.path);
    if (!rule || !isMarkdown) return yield* step === 'detect' ? this.detected(input) : this.segmented(input);
    const analyse: Analyse = (text, source) => this.engine[step](text, source);
    const { markupOf } = await import('../features/markdown');
    const pieces = await readPieces(input, this.reading);
    const markup = markupOf(pieces.join(''));
    let offset = 0;
    for await (const passage of passagesOf(pieces.values(), input, this.engine, analyse)) {
      yield { ...passage, ...readBy(rule, passage, markup, offset) };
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
      for await (const piece of read(input)) {
        const isJoined = output === '' && input !== this.inputs[0];
        output = await convert(piece, input);
        await this.write(isJoined ? withoutByteOrderMark(output) : output);
      }
      if (isUnended(output) && (input !== this.inputs.at(-1) || process.stdout.isTTY)) await this.write('\n');
    }
  }

  async write(output: Output): Promise<void> {
    if (output.length === 0) return;
    if (process.stdout.isTTY) this.progress?.clear();
    await write(output);
  }

  /** A pipe is not read ahead, since its writer may be waiting for an answer. */
  private processesFor({ size }: Input): number {
    if (size === undefined || this.options.provider === 'cuda') return 1;
    return this.options.jobs ?? Math.min(availableParallelism(), MOST_PROCESSES, Math.floor(size / BYTES_PER_PROCESS));
  }

  private passages(input: Input, analyse: Analyse): Passages {
    return passagesOf(this.lines(input), input, this.engine, analyse);
  }
}
