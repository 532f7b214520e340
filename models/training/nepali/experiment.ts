import type { Compounder } from '../../../server/src/languages/language';
import type { Options } from '../command';
import { percent, table, writePage } from '../markdown';
import { CACHE } from '../paths';
import { BATCHES, crossValidate, PUBLISHED, SET_NAMES, setsOf, type Fold, type SetName } from './crossValidation';
import { readData, type Data } from './data';
import { accuracy, measure, openCompounder, TASKS, type Task } from './measure';
import { noiseSection } from './noise';
import { BATCH_WORDS, LATENT, RATES, trainPaper, WINDOW_WIDTH } from './trainPaper';

/** For the networks that the shipped model is compared with. */
const EPOCHS = { join: 100, split: 20, window: 10 };

interface Section {
  paragraphs: string[];
  seconds: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

async function comparison(data: Data, shipped: Compounder): Promise<Section> {
  const { train, test } = data.dictionary;
  const { directory, seconds } = await trainPaper('dictionary', TASKS, train, EPOCHS);
  const paper = await openCompounder(directory);
  const rows = [];
  for (const task of TASKS) {
    const [theirs, ours] = [await accuracy(paper, task, test), await accuracy(shipped, task, test)];
    const published = Math.max(...PUBLISHED[task].Dictionary).toFixed(2);
    rows.push([
      capitalised(task),
      published,
      percent(theirs),
      percent(ours),
      `${percent((ours - theirs) / (1 - theirs))}%`,
    ]);
  }
  const paragraphs = [
    "## The shipped model against the paper's networks",
    `Both are scored on \`dictionary/test.tsv\`. The paper's networks train on \`dictionary/train.tsv\`: ${EPOCHS.join} epochs to join, and ${EPOCHS.window} for the window and ${EPOCHS.split} to split, where the paper has 100 for each. They use no word statistics, as in the paper. The command leaves them in \`${directory.replace(CACHE, '.cache').replaceAll('\\', '/')}\`, which \`--model\` loads.`,
    table(['Task', "The paper's best fold, on its data", "The paper's networks here", 'Shipped', 'Fewer errors'], rows),
  ];
  return { paragraphs, seconds };
}

function foldTable(task: Task, finished: Partial<Record<SetName, Fold[]>>): string[] {
  const cells = (values: number[]): string[] => [...values, mean(values)].map((value) => value.toFixed(2));
  const rows = SET_NAMES.flatMap((name) => {
    const published = cells(PUBLISHED[task][name]);
    const own = finished[name]?.map((fold) => 100 * fold.accuracy);
    return [
      [name, 'Here', ...(own ? cells(own) : published.map(() => 'not run'))],
      ['', 'Paper', ...published],
    ];
  });
  const header = ['Set', 'Run', ...PUBLISHED[task].Dictionary.map((_, index) => `Fold ${index + 1}`), 'Mean'];
  return [`### ${capitalised(task)}`, table(header, rows)];
}

/** The page is written again after each set, so that an interrupted run leaves what it has measured. */
export async function main({ data: directory }: Options): Promise<void> {
  const data = readData(directory);
  const shipped = await openCompounder();
  const compared = await comparison(data, shipped);
  const [dev, test] = [await measure(shipped, data, 'dev'), await measure(shipped, data, 'test')];
  const sets = setsOf(data);
  const sizes = Object.entries(sets).map(([name, { length }]) => `${name.toLowerCase()} ${length}`);
  const paragraphs = [
    '# Nepali compounds',
    'Written by `npm run experiment -- nepali --data DIR`. It repeats Acharya and Shakya, "Generation and Splitting of the Compound Words in Nepali Text", and scores the shipped model. Every figure is the percentage of exact matches of the best reading, through ONNX Runtime and the code that the product runs. The paper has other data, so its figures and these are not the same measurement.',
    '## The shipped model',
    `Its [card](../../models/nepali-compounds/README.md) has the design. It was chosen on dev and by cross-validation on the training files. A split is forced to two parts unless the row says otherwise. The test sets have ${data.dictionary.test.length} dictionary compounds, ${data.postpositions.test.length} words with postpositions and ${data.simple.test.length} simple words. A rule labelled the postpositions, so those rows measure agreement with that rule.`,
    table(
      ['Measure', 'Dev', 'Test'],
      Object.keys(test).map((name) => [name, percent(dev[name]), percent(test[name])]),
    ),
    ...compared.paragraphs,
    ...(await noiseSection(data, shipped)),
    "## The paper's cross-validation",
    `To join, a BiLSTM of ${LATENT.join} units reads the left part's last four letters and the right part's first two, and an LSTM writes what replaces them. To split, a BiLSTM of ${WINDOW_WIDTH} units marks a window of at most five letters, and an encoder-decoder of ${LATENT.split} units rewrites it with a plus sign. The lengths are read from the paper's Table 4. A row that does not fit them is left out of training, and still scored. The paper names no optimiser: here it is Adam, falling from ${RATES.join} to join and ${RATES.split} to split, on batches of ${BATCH_WORDS} words.`,
    `The sets are the train and dev files together, in rows: ${sizes.join(', ')}. Each fold trains for about ${BATCHES.join} batches to join, ${BATCHES.window} for the window and ${BATCHES.split} to split. The paper's 40 to 100 epochs are 4,600 to 24,000 batches, so these figures may understate its design.`,
  ];
  const finished: Record<Task, Partial<Record<SetName, Fold[]>>> = { join: {}, split: {} };
  let { seconds } = compared;
  const write = (): Promise<void> =>
    writePage('nepali', [
      ...paragraphs,
      `All the paper's networks on this page took ${(seconds / 60).toFixed(1)} minutes of one core to train.`,
      ...TASKS.flatMap((task) => foldTable(task, finished[task])),
    ]);
  await write();
  for (const name of SET_NAMES) {
    for (const task of TASKS) {
      finished[task][name] = await crossValidate(task, name, sets[name]);
      for (const fold of finished[task][name]) seconds += fold.seconds;
      await write();
    }
  }
}
