import type { Continuation, Cursor } from './predictor';
import { Encoder } from './encoder';
import type { LanguageModel } from './languageModel';
import type { Step } from './recurrentNetwork';
import { indexOfLargest } from './vectors';
import { isMarker } from './vocabulary';

const MOST_SYLLABLES = 5;
/** A vocabulary starts with its commonest symbols. */
const COMMON_SYMBOLS = 500;

interface Path {
  symbols: number[];
  step: Step;
  continuation: Continuation;
}

/** The `most` likeliest of some symbols that pass a test, with their shares of them all. */
function likeliest(
  distribution: Float32Array,
  symbols: Uint16Array,
  passes: (symbol: number) => boolean,
  most: number,
): [symbol: number, share: number][] {
  const best: number[] = [];
  let total = 0;
  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index];
    const probability = distribution[symbol];
    total += probability;
    let place = best.length;
    while (place > 0 && distribution[best[place - 1]] < probability) place--;
    if (place < most && probability > 0 && passes(symbol)) best.splice(place, 0, symbol);
    if (best.length > most) best.pop();
  }
  return best.map((symbol) => [symbol, distribution[symbol] / total]);
}

/** The likeliest syllables that start as typed, each followed by its likeliest sequel for as long as that is sure. */
export async function continuationsOf(model: LanguageModel, cursor: Cursor): Promise<Continuation[]> {
  const { before, after, typed, most, sureAbove, isWellFormed } = cursor;
  const encoder = new Encoder(model.vocabulary);
  const above = encoder.encode(before);
  // The text after the cursor counts as older memory.
  const known = (after === '' ? [] : encoder.encode(after)).concat(above);
  const history = new Int32Array(known.length + MOST_SYLLABLES);
  history.set(known);
  const step = await model.prime(history.subarray(known.length - above.length, known.length));

  // The corpora have slips, and so may the document. What breaks the rules must be common, or else be in both.
  const isOffered = (symbol: number): boolean =>
    !isMarker(encoder.spellingOf(symbol)) &&
    (symbol < COMMON_SYMBOLS ||
      isWellFormed(encoder.spellingOf(symbol)) ||
      (symbol < model.vocabulary.size && known.includes(symbol)));
  const matching = encoder.syllablesStartingWith(typed);
  let paths = likeliest(model.distribution(history, known.length, step.next), matching, isOffered, most).map(
    ([symbol, probability]): Path => ({
      symbols: [symbol],
      step,
      continuation: { syllables: [{ spelling: encoder.spellingOf(symbol), probability, bare: 0 }] },
    }),
  );
  const continuations = paths.map(({ continuation }) => continuation);

  /** Says whether the path goes on. */
  const extend = ({ symbols, continuation }: Path, { next, bare }: Step): boolean => {
    const { syllables } = continuation;
    const last = syllables[syllables.length - 1];
    last.bare = bare;
    history.set(symbols, known.length);
    const distribution = model.distribution(history, known.length + symbols.length, next);
    const symbol = indexOfLargest(distribution);
    const spelling = encoder.spellingOf(symbol);
    if (!isOffered(symbol)) return false;
    const probability = last.probability * distribution[symbol];
    if (probability < sureAbove * syllables[0].probability || symbols.length === MOST_SYLLABLES) {
      continuation.sequel = spelling;
      return false;
    }
    symbols.push(symbol);
    syllables.push({ spelling, probability, bare: 0 });
    return true;
  };

  while (paths.length > 0) {
    const steps = await model.network.branch(
      paths.map(({ symbols }) => symbols[symbols.length - 1]),
      paths.map(({ step }) => step),
    );
    paths = paths.flatMap((path, index) => (extend(path, steps[index]) ? [{ ...path, step: steps[index] }] : []));
  }
  return continuations;
}
