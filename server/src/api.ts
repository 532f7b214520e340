import type { TextOptions, Tsheg, TshegOptions } from './apiTypes';
import { TshegError } from './errors';
import { Compounds, hasCompounds, PART_MARK } from './features/compounds/compounds';
import { countRange } from './features/counts';
import { Engine } from './features/engine';
import { DEFAULT_SEPARATOR, FORMAT_NAMES, formatterFor } from './features/formats';
import { boundariesOf } from './features/formats/probabilities';
import { checkSize } from './features/limits';
import { linesOf } from './features/lines';
import { DEFAULT_COMPLETIONS, MOST_COMPLETIONS } from './features/prediction/completions';
import { predictLines, scoreLines } from './features/prediction/lines';
import { lineLanguage } from './features/prediction/place';
import { DEFAULT_WEIGHTS, rescore } from './features/prediction/rescoring';
import type { Segmented } from './features/segmenter';
import { findSlips } from './features/slips';
import { withSuggestions } from './features/slips/suggestions';
import { Statistics } from './features/statistics';
import { readWordList } from './features/strictWordList';
import { taggedTokens } from './features/taggedTokens';
import { PROVIDERS } from './inference/runtime';
import { LANGUAGES } from './languages';
import { startsWord, tokensOf } from './text/marks';

export { TshegError };

// Callers in plain JavaScript have no compiler to check these.
function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new TshegError(`The ${name} must be one of: ${choices.join(', ')}.`);
}

function checked(text: unknown, name = 'text'): string {
  if (typeof text !== 'string') throw new TshegError(`The ${name} must be a string.`);
  checkSize(text);
  return text;
}

function checkedList<Item>(items: Item[]): Item[] {
  if (!Array.isArray(items)) throw new TshegError('This call takes an array.');
  return items;
}

function checkedOptions<Options>(options: Options): Options {
  if (options === null || (options !== undefined && typeof options !== 'object'))
    throw new TshegError('The options must be an object.');
  return options;
}

/** Names the item that cannot be read. */
function readEach<Item>(items: Item[], read: (item: Item) => string[]): string[][] {
  return checkedList(items).map((item, index) => {
    try {
      return read(item);
    } catch (cause) {
      throw cause instanceof TshegError ? new TshegError(`At index ${index}: ${cause.message}`, { cause }) : cause;
    }
  });
}

async function gather<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const gathered: Item[] = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

export async function loadTsheg(options: TshegOptions = {}): Promise<Tsheg> {
  checkChoice('provider', checkedOptions(options).provider, PROVIDERS);
  const wordList =
    options.wordList === undefined ? undefined : readWordList(checked(options.wordList, 'wordList'), 'wordList');
  const onAbsent = options.onFallback ?? ((message) => process.emitWarning(message));
  const engine = await Engine.start({ ...options, wordList, onAbsent });
  const { segmenter } = engine;
  const detect = (text: string, own?: TextOptions): Promise<Segmented> =>
    engine.withLanguage(checkedOptions(own)?.language).detect(checked(text));
  const segment = (text: string, own?: TextOptions, probabilities = false): Promise<Segmented> =>
    engine.withLanguage(checkedOptions(own)?.language).segment(checked(text), {}, probabilities);
  const loadCompounds = (): Promise<Compounds> => Compounds.of(LANGUAGES.filter(hasCompounds)[0], segmenter, wordList);

  return {
    tokens: async (text, own) => tokensOf((await segment(text, own)).marks),
    async words(text, own) {
      const { marks } = await segment(text, own);
      const words = tokensOf(marks).filter(({ start }) => startsWord(marks[start]));
      return words.map(({ start, end }) => text.slice(start, end));
    },
    boundaries: async (text, own) => boundariesOf(await segment(text, own, true)),
    count: async (text, own) => countRange(await segment(text, own)),
    async frequencies(text, own) {
      const segmented = await segment(text, own);
      const statistics = new Statistics();
      statistics.add(segmented, 0, text.length, own?.stems ? await segmenter.tag(segmented) : undefined);
      return statistics.report().frequencies;
    },
    async format(text, own = {}) {
      const { format = 'text', separator = DEFAULT_SEPARATOR } = checkedOptions(own);
      checkChoice('format', format, FORMAT_NAMES);
      const only = engine.withLanguage(own.only ?? own.language).language;
      const formatter = formatterFor(format, { separator: checked(separator, 'separator'), segmenter, wordList, only });
      return (await formatter(await segment(text, own))).toString();
    },
    async check(text, own) {
      const detected = await detect(text, own);
      const slips = await findSlips(detected, segmenter);
      return own?.suggest ? withSuggestions(slips, detected, segmenter) : slips;
    },
    async tag(text, own) {
      const tokens = await taggedTokens(segmenter, await segment(text, own));
      return tokens.map(({ labels, ...token }) => ({ ...token, ...labels }));
    },
    async predict(text, own) {
      const detected = await detect(text, own);
      const { most = DEFAULT_COMPLETIONS, document = '' } = own ?? {};
      if (!Number.isInteger(most) || most < 1 || most > MOST_COMPLETIONS) {
        throw new TshegError(`The option most must be a whole number from 1 to ${MOST_COMPLETIONS}.`);
      }
      return gather(predictLines(detected, { most, document: checked(document, 'document'), segmenter, wordList }));
    },
    score: async (text, own) => gather(scoreLines(await detect(text, own), segmenter)),
    async split(words, own) {
      const compounds = await loadCompounds();
      const parts = readEach(words, (word) => compounds.partsIn(checked(word)));
      if (parts.some(({ length }) => length > 1)) throw new TshegError('Each item must be one word.');
      return compounds.split(parts.flat(), checkedOptions(own)?.force);
    },
    async join(lists) {
      const compounds = await loadCompounds();
      return compounds.join(
        readEach(lists, (parts) =>
          compounds.partsIn(
            checkedList(parts)
              .map((part) => checked(part))
              .join(PART_MARK),
          ),
        ),
      );
    },
    async rescore(hypotheses, own) {
      const { text, languages } = await detect(
        checkedList(hypotheses)
          .map(({ text }) => checked(text))
          .join('\n'),
        own,
      );
      const language = linesOf(text)
        .map((line) => lineLanguage(line, languages))
        .find(Boolean);
      const { weight = DEFAULT_WEIGHTS.weight, bonus = DEFAULT_WEIGHTS.bonus } = own ?? {};
      if (![weight, bonus, ...hypotheses.map(({ score }) => score)].every(Number.isFinite)) {
        throw new TshegError('Each score, the weight and the bonus must be a number.');
      }
      return rescore(hypotheses, language, segmenter, { weight, bonus });
    },
  };
}
