import { join } from 'node:path';
import { isatty } from 'node:tty';
import { Segmenter } from '../features/segmenter';
import { readWordList } from '../features/strictWordList';
import type { WordList } from '../features/wordList';
import { createRuntime, type Provider } from '../inference/runtime';
import type { Segmentation } from '../text/marks';
import { openInputs, readLines, readPieces, readWhole, type Input, type ReadOptions } from './input';
import { report, write } from './output';
import { Progress } from './progress';

export interface InputOptions {
  encoding: string;
  markdown?: boolean;
}

export interface ModelOptions {
  model?: string;
  words?: string;
  probabilities?: boolean;
  provider: Provider;
  cudaRuntime?: string;
}

export interface Engine {
  segmenter: Segmenter;
  segment: (text: string) => Promise<Segmentation>;
}

const MARKDOWN_FILE = /\.(md|markdown)$/iu;

export async function startEngine(options: ModelOptions): Promise<Engine> {
  const { model, words, provider, cudaRuntime, probabilities } = options;
  const runtime = createRuntime({ provider, cudaRuntime, onFallback: report });
  const segmenter = new Segmenter({ modelsDirectory: join(__dirname, 'models'), model, runtime });
  await segmenter.checkOwnModel();
  let wordList: WordList | undefined;
  if (words !== undefined) wordList = readWordList(await readWhole(words, 'utf-8'), words);
  return { segmenter, segment: (text) => segmenter.segment(text, { wordList, probabilities }) };
}

/** One command's inputs and output, with progress on a terminal. */
export class Job {
  readonly inputs: Input[];
  private readonly progress?: Progress;
  private readonly reading: ReadOptions;

  constructor(
    paths: string[],
    private readonly options: InputOptions,
  ) {
    this.inputs = openInputs(paths);
    const sizes = this.inputs.map(({ size }) => size);
    const total = sizes.every((size) => size !== undefined) ? sizes.reduce((sum, size) => sum + size) : undefined;
    const isTyped = isatty(0) && this.inputs.some(({ path }) => path === '-');
    if (isatty(2) && !isTyped) this.progress = new Progress(process.stderr, total);
    this.reading = { encoding: options.encoding, onBytes: (count) => this.progress?.advance(count) };
    process.once('exit', () => this.progress?.clear());
  }

  lines(input: Input): AsyncGenerator<string> {
    return readLines(input, this.reading);
  }

  /** Each piece of an input as `analyse` marks it, without its markup if it is Markdown. */
  async *prose(
    input: Input,
    analyse: (text: string) => Segmentation | Promise<Segmentation>,
  ): AsyncGenerator<Segmentation> {
    if (!(this.options.markdown ?? MARKDOWN_FILE.test(input.path))) {
      for await (const text of this.lines(input)) yield analyse(text);
      return;
    }
    const { markupOf, proseOf } = await import('../features/markdown');
    const pieces = await readPieces(input, this.reading);
    const markup = markupOf(pieces.join(''));
    let offset = 0;
    for (const text of pieces) {
      yield proseOf(await analyse(text), markup, offset);
      offset += text.length;
    }
  }

  async write(output: string | Buffer): Promise<void> {
    if (output.length === 0) return;
    if (process.stdout.isTTY) this.progress?.clear();
    await write(output);
  }
}
