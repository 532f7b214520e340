import { lettersOf, normalWord } from '../../text/devanagariScript';
import type { Compounder, Reading, SplitOptions } from '../language';
import type { JointModel } from './jointModel';

/** In UTF-16 units. No Nepali word is longer, so anything that is gets no analysis. */
export const LONGEST_WORD = 64;
/** A run blocks the event loop and its memory grows with the batch. */
const BATCH_WORDS = 256;
const MOST_READINGS = 5;
const LEAST_PROBABILITY = 0.01;
const LAST_ENDINGS = ['ले', 'मा'];

type Corrections = SplitOptions['corrections'];

const certain = (parts: string[]): Reading[] => [{ parts, probability: 1 }];

async function inBatches<Item, Result>(items: Item[], run: (batch: Item[]) => Promise<Result[]>): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += BATCH_WORDS) {
    results.push(...(await run(items.slice(from, from + BATCH_WORDS))));
  }
  return results;
}

/** Numbers words in the order that they are first met. */
class Distinct {
  readonly words: string[] = [];
  private readonly places = new Map<string, number>();

  placeOf(word: string): number {
    let place = this.places.get(word);
    if (place === undefined) this.places.set(word, (place = this.words.push(word) - 1));
    return place;
  }
}

function addPairings(all: Reading[], lefts: Reading[], rights: Reading[], share: number): void {
  for (const left of lefts) {
    for (const right of rights) {
      all.push({ parts: [...left.parts, ...right.parts], probability: share * left.probability * right.probability });
    }
  }
}

/** Little follows ले or मा, so before another part they end a name (अलाबामा+ले), unless the reading is certain. */
function asHost(word: string, readings: Reading[]): Reading[] {
  const isClosed = ({ parts, probability }: Reading): boolean =>
    probability < 1 && parts.length > 1 && LAST_ENDINGS.includes(parts[parts.length - 1]);
  if (!readings.some(isClosed)) return readings;
  return readings.map((it) => (isClosed(it) ? { parts: [word], probability: it.probability } : it));
}

/** Readings with the same parts become one. The best is kept however unlikely it is. */
function likeliest(readings: Reading[]): Reading[] {
  if (readings.length === 1) return readings;
  const merged: Reading[] = [];
  for (const { parts, probability } of readings) {
    const same = merged.find(
      (it) => it.parts.length === parts.length && it.parts.every((part, at) => part === parts[at]),
    );
    if (same) same.probability += probability;
    else merged.push({ parts, probability });
  }
  return merged
    .sort((a, b) => b.probability - a.probability)
    .filter(({ probability }, index) => index === 0 || (index < MOST_READINGS && probability >= LEAST_PROBABILITY));
}

/** Gives each letter that was not changed the spelling that it was typed in, joiners and all. */
function asTyped(readings: Reading[], typed: string[]): Reading[] {
  if (typed.every((word) => normalWord(word) === word)) return readings;
  const typedLetters = typed.flatMap(lettersOf);
  const normalLetters = typedLetters.map(normalWord);
  return readings.map(({ parts, probability }) => {
    if (parts.length === 1 && typed.length === 1) return { parts: typed, probability };
    const letters = parts.map(lettersOf);
    // The unchanged end is matched first, or the ई of कम+ई+लाई would take the spelling of the last one.
    const all = letters.flat();
    let kept = 0;
    while (kept < all.length && all.at(-1 - kept) === normalLetters.at(-1 - kept)) kept++;
    let [left, next] = [all.length, 0];
    const respell = (letter: string): string => {
      if (left-- <= kept) return typedLetters[typedLetters.length - 1 - left];
      const index = normalLetters.indexOf(letter, next);
      if (index < 0 || index >= normalLetters.length - kept) return letter;
      next = index + 1;
      return typedLetters[index];
    };
    return { parts: letters.map((part) => part.map(respell).join('')), probability };
  });
}

/** Splits and joins any number of parts, one joint at a time. */
export class JointCompounder implements Compounder {
  constructor(private readonly model: JointModel) {}

  async split(words: string[], { force = false, corrections }: SplitOptions = {}): Promise<Reading[][]> {
    const distinct = new Distinct();
    const places = words.map((word) => distinct.placeOf(word));
    const found = await inBatches(distinct.words, async (typed) => {
      const normal = typed.map((word) => (word.length > LONGEST_WORD ? '' : normalWord(word)));
      const answers = force ? await this.inTwo(normal, corrections) : await this.inAll(normal, 0, corrections);
      return answers.map((readings, index) => {
        const word = typed[index];
        if (normal[index] === '' || readings.length === 0) return certain([word]);
        return normal[index] === word ? readings : asTyped(readings, [word]);
      });
    });
    return places.map((place) => found[place]);
  }

  join(lists: string[][]): Promise<Reading[][]> {
    return inBatches(lists, (batch) => this.joinAll(batch));
  }

  private async joinAll(lists: string[][]): Promise<Reading[][]> {
    const isShort = lists.map((parts) => parts.join('').length <= LONGEST_WORD);
    const joined = lists.map((parts, index) => certain([isShort[index] ? normalWord(parts[0]) : parts.join('')]));
    let open = lists.map((_, index) => index).filter((index) => isShort[index]);
    for (let next = 1; (open = open.filter((index) => next < lists[index].length)).length > 0; next++) {
      const pairs = open.flatMap((index) =>
        joined[index].map(({ parts }) => [parts[0], normalWord(lists[index][next])]),
      );
      const answers = (await this.model.join(pairs)).values();
      for (const index of open) {
        const longer = joined[index].flatMap(({ probability }) =>
          (answers.next().value as Reading[]).map((it) => ({
            parts: it.parts,
            probability: it.probability * probability,
          })),
        );
        joined[index] = likeliest(longer);
      }
    }
    return joined.map((readings, index) => (isShort[index] ? asTyped(readings, lists[index]) : readings));
  }

  private async inTwo(words: string[], corrections: Corrections): Promise<Reading[][]> {
    return (await this.model.split(words, true)).map(({ readings }, index) => {
      const corrected = corrections?.(words[index]);
      return corrected?.length === 2 ? certain(corrected) : readings.slice(0, MOST_READINGS);
    });
  }

  /** Splits each word in two, then all their parts together in the same way. */
  private async inAll(words: string[], depth: number, corrections: Corrections): Promise<Reading[][]> {
    if (depth > this.model.depth) return words.map((word) => certain(corrections?.(word) ?? [word]));
    const answers = await this.model.split(words, false);
    const parts = new Distinct();
    const places: number[] = [];
    for (const { readings } of answers) {
      for (const reading of readings) places.push(parts.placeOf(reading.parts[0]), parts.placeOf(reading.parts[1]));
    }
    const deeper = places.length > 0 ? await this.inAll(parts.words, depth + 1, corrections) : [];
    let next = 0;
    return answers.map(({ whole, readings }, index) => {
      const word = words[index];
      const all = whole >= LEAST_PROBABILITY || readings.length === 0 ? [{ parts: [word], probability: whole }] : [];
      for (const { parts, probability } of readings) {
        addPairings(all, asHost(parts[0], deeper[places[next++]]), deeper[places[next++]], (1 - whole) * probability);
      }
      const corrected = corrections?.(word);
      return corrected ? certain(corrected) : likeliest(all);
    });
  }
}
