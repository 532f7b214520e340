import { join } from 'node:path';
import type { Tsheg, TshegOptions } from './apiTypes';
import { TshegError } from './errors';
import { countRange } from './features/counts';
import { FORMAT_NAMES, formatWords } from './features/formats';
import { boundariesOf } from './features/formats/probabilities';
import { checkSize } from './features/limits';
import { Segmenter } from './features/segmenter';
import { findSlips, loadSpelling } from './features/slips';
import { readWordList } from './features/strictWordList';
import { createRuntime, PROVIDERS } from './inference/runtime';
import { startsWord, tokensOf, type Segmentation } from './text/marks';
import { scan } from './text/scanner';

export { TshegError };

// Callers in plain JavaScript have no compiler to check these.
function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new TshegError(`The ${name} must be one of: ${choices.join(', ')}.`);
}

function checked(text: unknown): string {
  if (typeof text !== 'string') throw new TshegError('The text must be a string.');
  checkSize(text);
  return text;
}

export async function loadTsheg(options: TshegOptions = {}): Promise<Tsheg> {
  checkChoice('provider', options.provider, PROVIDERS);
  const wordList = options.wordList === undefined ? undefined : readWordList(options.wordList, 'wordList');
  const modelsDirectory = join(__dirname, 'models');
  const segmenter = new Segmenter({ modelsDirectory, model: options.model, runtime: createRuntime(options) });
  const spelling = await loadSpelling(segmenter);
  const segment = async (text: string, probabilities = false): Promise<Segmentation> =>
    segmenter.segment(checked(text), { wordList, probabilities });

  return {
    tokens: async (text) => tokensOf((await segment(text)).marks),
    async words(text) {
      const { marks } = await segment(text);
      const words = tokensOf(marks).filter(({ start }) => startsWord(marks[start]));
      return words.map(({ start, end }) => text.slice(start, end));
    },
    boundaries: async (text) => boundariesOf(await segment(text, true)),
    count: async (text) => countRange(await segment(text)),
    async format(text, formatOptions) {
      checkChoice('format', formatOptions?.format, FORMAT_NAMES);
      return formatWords(await segment(text), formatOptions);
    },
    check: (text) => Promise.resolve(text).then((value) => findSlips(scan(checked(value)), spelling)),
  };
}
