import { lotOf, type Analysis, type Data } from './data';
import { accuracy, openCompounder, type Task } from './measure';
import { BATCH_WORDS, rewriteOf, trainPaper } from './trainPaper';

export const SET_NAMES = ['Dictionary', 'Postpositions', 'Combined'] as const;
export type SetName = (typeof SET_NAMES)[number];

/** The paper's Tables 6 and 7: each fold's exact matches, in percent. */
export const PUBLISHED: Record<Task, Record<SetName, number[]>> = {
  join: {
    Dictionary: [76.44, 77.65, 74.58, 77.65, 77.17],
    Postpositions: [96.92, 97.27, 94.21, 96.05, 97.01],
    Combined: [86.2, 85.6, 87.52, 85.56, 86.22],
  },
  split: {
    Dictionary: [75.09, 73.59, 74.25, 75.8],
    Postpositions: [97.72, 97.29, 97.93, 94.06],
    Combined: [84.14, 85.28, 83.96, 86.51],
  },
};

/** About how many batches each network of a fold trains on, in whole epochs. */
export const BATCHES = { join: 1500, split: 300, window: 150 };

export interface Fold {
  accuracy: number;
  /** The processor time of its training. */
  seconds: number;
}

/** The test files stay out, so that they are used once. */
export function setsOf({ dictionary, postpositions }: Data): Record<SetName, Analysis[]> {
  const [formed, hosted] = [dictionary, postpositions].map(({ train, dev }) => [...train, ...dev]);
  return { Dictionary: formed, Postpositions: hosted, Combined: [...formed, ...hosted] };
}

/** A word's rows are all in one fold. */
export async function crossValidate(task: Task, name: SetName, analyses: Analysis[]): Promise<Fold[]> {
  const count = PUBLISHED[task][name].length;
  const folds: Fold[] = [];
  for (let fold = 0; fold < count; fold++) {
    const isHeldOut = ({ word }: Analysis): boolean => lotOf(word, count, task) === fold;
    const train = analyses.filter((analysis) => !isHeldOut(analysis) && rewriteOf(task, analysis));
    const epochsFor = (batches: number): number => Math.max(Math.round((batches * BATCH_WORDS) / train.length), 1);
    const epochs = {
      join: epochsFor(BATCHES.join),
      split: epochsFor(BATCHES.split),
      window: epochsFor(BATCHES.window),
    };
    const { directory, seconds } = await trainPaper(`${name.toLowerCase()}-${task}-${fold + 1}`, [task], train, epochs);
    folds.push({
      accuracy: await accuracy(await openCompounder(directory), task, analyses.filter(isHeldOut)),
      seconds,
    });
  }
  return folds;
}
