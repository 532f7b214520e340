import { cpus } from 'node:os';
import { join } from 'node:path';
import { TAGS } from '../../../server/src/features/evaluation/score';
import type { Cost } from '../job';
import { percent, table, writePage } from '../markdown';
import { DOCS } from '../paths';
import type { Examination } from './examine';
import { writePlot } from './plot';
import { BEST_LSTM, CLASSICAL, LSTMS, NEXT_STEPS, LSTM_EPOCHS, WINDOW_EPOCHS, WINDOW_NETWORKS } from './thesis';
import type { Configuration } from './thesis';

export interface Result extends Examination {
  name: string;
  bytes?: number;
  cost?: Cost;
  reported?: number;
}

const thousands = (count: number): string => `${Math.round(count / 1000).toLocaleString('en')}k`;

function resultsTable(results: Result[]): string {
  return table(
    [
      'Model',
      "Thesis's accuracy",
      'Tag accuracy',
      'Word F1',
      'News F1',
      'Parameters',
      'MB',
      'Training s',
      'Syllables/s',
    ],
    results.map(({ name, reported, test, news, cost, bytes, syllablesPerSecond }) => [
      name,
      reported?.toFixed(2) ?? '',
      ...[test.tagAccuracy, test.f1, news.f1].map(percent),
      cost ? thousands(cost.parameters) : '',
      bytes ? (bytes / 1e6).toFixed(1) : '',
      cost?.seconds.toFixed(0) ?? '',
      thousands(syllablesPerSecond),
    ]),
  );
}

function formsTable(results: Result[]): string {
  const [{ unseenSyllables, inflectedSyllables, test }] = results;
  return table(
    [
      'Model',
      `Unseen syllables (${unseenSyllables.count})`,
      `Inflected syllables (${inflectedSyllables.count})`,
      `Unseen words (${test.unseen?.words})`,
      'Abbreviated',
    ],
    results.map((result) => [
      result.name,
      ...[result.unseenSyllables.accuracy, result.inflectedSyllables.accuracy].map(percent),
      ...[result.test.unseen?.recall ?? 0, result.abbreviated.f1].map(percent),
    ]),
  );
}

function confusionTable(results: Result[]): string {
  return table(
    ['Model', ...TAGS.map((tag) => `Right tag \`${tag}\``)],
    results.map(({ name, test }) => [
      name,
      ...TAGS.map((right) => TAGS.map((tag) => test.confusion[right][tag]).join(' / ')),
    ]),
  );
}

export async function writeReport(
  results: Map<Configuration, Result>,
  shipped: Result,
  baselines: Result[],
): Promise<void> {
  const of = (configurations: Configuration[]): Result[] =>
    configurations.map((configuration) => ({
      ...(results.get(configuration) as Result),
      reported: configuration.reported,
    }));
  const families: [string, Result[]][] = [
    ...[shipped, ...baselines].map((result): [string, Result[]] => [result.name, [result]]),
    ['Window networks', of(WINDOW_NETWORKS)],
    ['BiLSTMs', of(LSTMS)],
    ['SVM and CRF', of(CLASSICAL)],
    ['Next steps', of(NEXT_STEPS)],
  ];
  const minutes = [...results.values()].reduce((sum, { cost }) => sum + (cost?.seconds ?? 0), 0) / 60;
  const interval = (f1Interval: number[]): string => f1Interval.map(percent).join(' to ');
  await writePage('dzongkha', [
    '# Dzongkha: the thesis, and the shipped model',
    `Written by \`npm run experiment -- dzongkha --data DIR\`, which repeats the experiments of Yeshi Jamtsho's _Dzongkha Word Segmentation Using Deep Learning_ (Naresuan University, 2019). **The corpora differ**: the thesis's is not public, so its figures and ours are not the same measurement. Its models are retrained here on \`train.txt\` and \`train-beginnings.txt\`, a phrase at a time, and the epoch is chosen on \`dev.txt\`. The shipped model also learns from raw text, word lists and the model-labelled file: see [its card](../../models/dzongkha/README.md).`,
    `The budget is ${LSTM_EPOCHS[256]} epochs for each BiLSTM of 256 units, ${LSTM_EPOCHS[512]} for those of 512, and ${WINDOW_EPOCHS} for each window network and CNN, far fewer than the thesis's: ${minutes.toFixed(0)} minutes of one core in all (${cpus()[0].model}).`,
    "Every figure comes from the ONNX file, through the product's own code. Tag accuracy and word F1 are on `test.txt`. News F1 is on `news-dev.txt`, which is model-labelled by the model that labelled a training file of the shipped model, so part of that model's lead there is agreement with its habits. Speed is text in and words out, in processor time on one core, over those two files; [performance.md](../performance.md) times the whole command.",
    '![Word F1 against speed](dzongkha.svg)',
    resultsTable([shipped, ...of([BEST_LSTM]), ...baselines]),
    `The shipped model's 95% intervals are ${interval(shipped.test.f1Interval)} on \`test.txt\` and ${interval(shipped.news.f1Interval)} on news.`,
    ...families.slice(1 + baselines.length).flatMap(([family, members]) => [`## ${family}`, resultsTable(members)]),
    '## Forms that the thesis leaves out',
    'The first two columns are tag accuracy over both files: on syllables that the two training files lack, and on those with a fused ending, such as འབདཝ. The third is the recall of such words in `test.txt`. The corpus has too few abbreviations to measure, so the last is simulated: word F1 on `test.txt`, with a two-syllable word of each sentence shortened as བཀྲ་ཤིས is to བཀྲིས.',
    formsTable([...of([BEST_LSTM, ...NEXT_STEPS]), shipped]),
    '## Confusion matrices',
    `Each cell counts the syllables of \`test.txt\` that were tagged ${TAGS.map((tag) => `\`${tag}\``).join(' / ')}. A one-syllable word is \`beg\`, and the tags are those of the rebuilt words.`,
    confusionTable([...of([...WINDOW_NETWORKS, BEST_LSTM, ...CLASSICAL, ...NEXT_STEPS]), shipped]),
  ]);
  const points = families.flatMap(([family, members]) =>
    members.map(({ test, syllablesPerSecond }) => ({ family, speed: syllablesPerSecond, f1: test.f1 * 100 })),
  );
  await writePlot(join(DOCS, 'experiments/dzongkha.svg'), points);
}
