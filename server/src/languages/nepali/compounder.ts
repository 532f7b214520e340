import { lettersOf, normalWord } from '../../text/devanagariScript';
import type { Compounder, Reading, SplitOptions } from '../language';
import type { JointModel } from './jointModel';

/** In UTF-16 units. No Nepali word is longer, so anything that is gets no analysis. */
export const LONGEST_WORD = 64;
/** A run blocks the event loop and its memory grows with the batch. */
const BATCH_WORDS = 64;
const MOST_READINGS = 5;
const LEAST_PROBABILITY = 0.01;

const certain = (parts: string[]): Reading[] => [{ parts, probability: 1 }];

async function inBatches<Item, Result>(items: Item[], run: (batch: Item[]) => Promise<Result[]>): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += BATCH_WORDS) {
    results.push(...(await run(items.slice(from, from + BATCH_WORDS))));
  }
  return results;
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
    let next = 0;
    const respell = (letter: string): string => {
      const index = normalLetters.indexOf(letter, next);
      if (index < 0) return letter;
      next = index + 1;
      return typedLetters[index];
    };
    const isUnchanged = parts.length === 1 && typed.length === 1;
    return { parts: isUnchanged ? typed : parts.map((part) => lettersOf(part).map(respell).join('')), probability };
  });
}

/** Splits and joins any number of parts, one joint at a time. */
export class JointCompounder implements Compounder {
  constructor(private readonly model: JointModel) {}

  async split(words: string[], { force = false, corrections }: SplitOptions = {}): Promise<Reading[][]> {
    const normal = words.map((word) => (word.length > LONGEST_WORD ? undefined : normalWord(word)));
    const distinct = [...new Set(normal.filter((word) => word !== undefined))];
    const found = force ? await this.inTwo(distinct, corrections) : await this.inAll(distinct, 0, corrections);
    return words.map((word, index) => {
      const readings = found.get(normal[index] ?? '');
      return readings?.length ? asTyped(readings, [word]) : certain([word]);
    });
  }

  async join(lists: string[][]): Promise<Reading[][]> {
    const isShort = lists.map((parts) => parts.join('').length <= LONGEST_WORD);
    const joined = lists.map((parts, index) => certain([isShort[index] ? normalWord(parts[0]) : parts.join('')]));
    let open = lists.map((_, index) => index).filter((index) => isShort[index]);
    for (let next = 1; (open = open.filter((index) => next < lists[index].length)).length > 0; next++) {
      const pairs = open.flatMap((index) =>
        joined[index].map(({ parts }) => [parts[0], normalWord(lists[index][next])]),
      );
      const answers = (await inBatches(pairs, (batch) => this.model.join(batch))).values();
      for (const index of open) {
        const longer = joined[index].flatMap(({ probability }) =>
          (answers.next().value as Reading[]).map((it) => ({ ...it, probability: it.probability * probability })),
        );
        joined[index] = likeliest(longer);
      }
    }
    return joined.map((readings, index) => (isShort[index] ? asTyped(readings, lists[index]) : readings));
  }

  private async inTwo(words: string[], corrections: SplitOptions['corrections']): Promise<Map<string, Reading[]>> {
    const answers = await inBatches(words, (batch) => this.model.split(batch, true));
    return new Map(
      words.map((word, index) => {
        const corrected = corrections?.(word);
        return [word, corrected?.length === 2 ? certain(corrected) : answers[index].readings.slice(0, MOST_READINGS)];
      }),
    );
  }

  /** Splits each word in two, then all their parts together in the same way. */
  private async inAll(
    words: string[],
    depth: number,
    corrections: SplitOptions['corrections'],
  ): Promise<Map<string, Reading[]>> {
    if (depth > this.model.depth) return new Map(words.map((word) => [word, certain(corrections?.(word) ?? [word])]));
    const answers = await inBatches(words, (batch) => this.model.split(batch, false));
    const parts = new Set<string>();
    for (const { readings } of answers)
      for (const reading of readings) parts.add(reading.parts[0]).add(reading.parts[1]);
    const deeper = parts.size > 0 ? await this.inAll([...parts], depth + 1, corrections) : undefined;
    const found = new Map<string, Reading[]>();
    words.forEach((word, index) => {
      const { whole, readings } = answers[index];
      const all: Reading[] =
        whole >= LEAST_PROBABILITY || readings.length === 0 ? [{ parts: [word], probability: whole }] : [];
      for (const reading of readings) {
        for (const left of deeper?.get(reading.parts[0]) ?? []) {
          for (const right of deeper?.get(reading.parts[1]) ?? []) {
            const probability = (1 - whole) * reading.probability * left.probability * right.probability;
            all.push({ parts: left.parts.concat(right.parts), probability });
          }
        }
      }
      const corrected = corrections?.(word);
      found.set(word, corrected ? certain(corrected) : likeliest(all));
    });
    return found;
  }
}
