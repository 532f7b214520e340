// Every figure is an exact match of the best reading, through the code that the product runs.
import type { Compounder, Reading } from '../../../server/src/languages/language';
import { loadCompounder, nepali } from '../../../server/src/languages/nepali';
import { segmenterFor } from '../tagging/measure';
import type { Analysis, Data } from './data';

export const TASKS = ['join', 'split'] as const;
export type Task = (typeof TASKS)[number];

/** The shipped model, or the one in this folder, as `--model` loads it. */
export function openCompounder(model?: string): Promise<Compounder> {
  return segmenterFor(model).load(nepali, loadCompounder);
}

function share(answers: Reading[][], isRight: (parts: string[], index: number) => boolean): number {
  return answers.filter(([best], index) => isRight(best.parts, index)).length / answers.length;
}

export async function accuracy(compounder: Compounder, task: Task, gold: Analysis[]): Promise<number> {
  if (task === 'join') {
    return share(await compounder.join(gold.map(({ parts }) => parts)), ([word], index) => word === gold[index].word);
  }
  const answers = await compounder.split(
    gold.map(({ word }) => word),
    { force: true },
  );
  return share(answers, (parts, index) => parts.join('+') === gold[index].parts.join('+'));
}

/** Shares from 0 to 1, by what they measure. */
export async function measure(
  compounder: Compounder,
  data: Data,
  set: 'dev' | 'test',
): Promise<Record<string, number>> {
  const [dictionary, hosted] = [data.dictionary[set], data.postpositions[set]];
  const unforced = (gold: Analysis[]): Promise<Reading[][]> => compounder.split(gold.map(({ word }) => word));
  return {
    'Dictionary, join': await accuracy(compounder, 'join', dictionary),
    'Dictionary, split': await accuracy(compounder, 'split', dictionary),
    'Postpositions, join': await accuracy(compounder, 'join', hosted),
    'Postpositions, split': await accuracy(compounder, 'split', hosted),
    'Unforced, the first part of a word with postpositions': share(
      await unforced(hosted),
      ([first], index) => first === hosted[index].parts[0],
    ),
    'Unforced, a dictionary compound is split at all': share(await unforced(dictionary), (parts) => parts.length > 1),
    'Held-out simple words left whole': share(await compounder.split(data.simple[set]), (parts) => parts.length === 1),
  };
}
