import type { TextOptions, Tsheg, TshegOptions } from './apiTypes';
import { TshegError } from './errors';
import { countRange } from './features/counts';
import { Engine } from './features/engine';
import { DEFAULT_SEPARATOR, FORMAT_NAMES, formatterFor } from './features/formats';
import { boundariesOf } from './features/formats/probabilities';
import { checkSize } from './features/limits';
import type { Segmented } from './features/segmenter';
import { findSlips } from './features/slips';
import { readWordList } from './features/strictWordList';
import { PROVIDERS } from './inference/runtime';
import { startsWord, tokensOf } from './text/marks';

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
  const engine = await Engine.start({ ...options, wordList });
  const { segmenter } = engine;
  const detect = (text: string, own?: TextOptions): Promise<Segmented> =>
    engine.withLanguage(own?.language).detect(checked(text));
  const segment = (text: string, own?: TextOptions, probabilities = false): Promise<Segmented> =>
    engine.withLanguage(own?.language).segment(checked(text), {}, probabilities);

  return {
    tokens: async (text, own) => tokensOf((await segment(text, own)).marks),
    async words(text, own) {
      const { marks } = await segment(text, own);
      const words = tokensOf(marks).filter(({ start }) => startsWord(marks[start]));
      return words.map(({ start, end }) => text.slice(start, end));
    },
    boundaries: async (text, own) => boundariesOf(await segment(text, own, true)),
    count: async (text, own) => countRange(await segment(text, own)),
    async format(text, own = {}) {
      const { format = 'text', separator = DEFAULT_SEPARATOR } = own;
      checkChoice('format', format, FORMAT_NAMES);
      const formatter = formatterFor(format, { separator, segmenter, wordList });
      return (await formatter(await segment(text, own))).toString();
    },
    check: async (text, own) => findSlips(await detect(text, own), segmenter),
  };
}
