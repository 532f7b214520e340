import type { PieceScores } from '../../../server/src/features/evaluation/pieces';
import { LETTER_COLUMNS } from '../../../server/src/languages/tagging/syllableColumns';
import { percent, table, writePage } from '../markdown';
import type { Trained } from '../trainNetwork';
import { BEST, BY_OPTIMIZER, CONFIGURATIONS, DROPOUT, GRID_EPOCHS, LETTER_DIM, LONG_EPOCHS, nameOf } from './paper';
import { GRID_SENTENCES, RATES, SYLLABLE_DIM, WITH_CRF, WITH_SOFTMAX, type Configuration } from './paper';

export interface Run extends Trained {
  test: PieceScores;
}

export interface Examination {
  test: PieceScores;
  /** The same sentences, with spaces between phrases. */
  spaced: PieceScores;
  outside: PieceScores;
}

export interface Baseline {
  name: string;
  /** In the order of an examination's fields. */
  f1: number[];
}

interface Results {
  runs: Map<Configuration, Run>;
  long: Run & Examination;
  shipped?: Examination;
  baselines: Baseline[];
}

const NOT_RUN = 'not run';
const OPTIMIZER_NAMES = { sgd: 'SGD', adam: 'Adam', adagrad: 'Adagrad', adadelta: 'Adadelta', rmsprop: 'RMSProp' };

function summary({ long, shipped, baselines }: Results): string {
  const row = (name: string, { test, spaced, outside }: Examination): string[] => [
    name,
    ...[test.spans, spaced.spans, outside.spans, test.labels.role, spaced.labels.role].map(({ f1 }) => percent(f1)),
  ];
  return table(
    ['F1', 'Pieces', 'Pieces, spaced', 'Pieces, TALPCo', 'With roles', 'With roles, spaced'],
    [
      ...(shipped ? [row('**Shipped model**', shipped)] : []),
      row(`The paper's best, ${nameOf(BEST)}`, long),
      ...baselines.map(({ name, f1 }) => [name, ...f1.map(percent), '', '']),
    ],
  );
}

function shippedDetails({ test }: Examination): string[] {
  const interval = ({ f1Interval }: PieceScores['spans']): string => f1Interval.map(percent).join(' to ');
  const roles = Object.entries(test.labels.role.byTag).map(([role, { gold, predicted, correct }]) => [
    role,
    gold,
    percent(correct / predicted),
    percent(correct / gold),
  ]);
  return [
    `The shipped model's 95% intervals are ${interval(test.spans)} for pieces and ${interval(test.labels.role)} with roles. By role:`,
    table(['Role', 'Pieces', 'Precision', 'Recall'], roles),
  ];
}

export async function writeReport(results: Results): Promise<void> {
  const { runs, long, shipped } = results;
  const f1Of = (configuration: Configuration): string => {
    const run = runs.get(configuration);
    return run ? percent(run.test.labels.role.f1) : NOT_RUN;
  };
  const gridTable = (group: Configuration[]): string =>
    table(
      ['Model', 'Precision', 'Recall', 'F1', "The paper's F1", 'Pieces alone', 'Parameters', 'Training, s'],
      group.map((configuration) => {
        const [run, reported] = [runs.get(configuration), configuration.reported.toFixed(2)];
        if (!run) return [nameOf(configuration), '', '', NOT_RUN, reported, '', '', ''];
        const { test, cost } = run;
        const { precision, recall, f1 } = test.labels.role;
        const figures = [...[precision, recall, f1].map(percent), reported];
        return [nameOf(configuration), ...figures, percent(test.spans.f1), cost.parameters, cost.seconds.toFixed(0)];
      }),
    );
  const minutes = [...runs.values()].reduce((sum, { cost }) => sum + cost.seconds, 0) / 60;
  const optimizers = BY_OPTIMIZER[0].map(({ optimizer }) => optimizer);
  const rates = optimizers.map((optimizer) => `${OPTIMIZER_NAMES[optimizer]} ${RATES[optimizer]}`).join(', ');

  await writePage('burmese', [
    '# Burmese: joint word segmentation and stemming',
    'Written by `npm run experiment -- burmese --data DIR`. It repeats Yadanar Oo and Khin Mar Soe, "Joint Word Segmentation and Stemming with Neural Sequence Labeling for Myanmar Language" (WCSE 2019), on the myPOS corpus. The roles follow from its tags by the rule in [the model\'s card](../../models/burmese/README.md). The paper has its own corpus and labels, so its figures and these are not the same measurement.',
    '## The shipped model beside the paper',
    `Each figure comes from the product's own path, on \`pos/test.txt\` with its words joined by no spaces. A piece is a root, single word, prefix or suffix, and is right when both its ends are. Digits, punctuation and foreign words are not scored. "Spaced" has a space put after each phrase by rule. TALPCo is \`affixes/dev.tsv\`, which has another convention and was used neither to train nor to choose.`,
    summary(results),
    `Here the paper's best network had the shipped model's training sentences, for ${LONG_EPOCHS} epochs (${long.cost.seconds.toFixed(0)} s). It has no word list, which the shipped model has.`,
    ...(shipped ? shippedDetails(shipped) : []),
    "## The paper's grid",
    `**The budget is small:** ${runs.size} of the ${CONFIGURATIONS.length} configurations ran, each for ${GRID_EPOCHS} epochs on the first ${GRID_SENTENCES} sentences of \`pos/train.txt\`, with one seed. The paper has 100 epochs on 10000. That is ${minutes.toFixed(1)} minutes of one core in all. The tables so show what learns fastest, and not what ends best: compare ${nameOf(BEST)} below with its longer run above. \`GRID_EPOCHS\` and \`GRID_SENTENCES\` in \`models/training/burmese/paper.ts\` set the budget.`,
    [
      'As in the paper: BIO tags joined with the four roles, 50 hidden units for letters and for syllables, four CNN layers, batches of about 20 sentences, and Viterbi decoding for the CRF. The differences:\n',
      `- Syllable vectors are skip-gram, ${SYLLABLE_DIM} long, trained on the training sentences. The paper's are fastText's, 300 long.`,
      `- Letter vectors are ${LETTER_DIM} long and start at random, and a syllable's first ${LETTER_COLUMNS.length} characters are read.`,
      `- Dropout is ${DROPOUT}, not 0.5. The rate falls to zero from ${rates}, on a loss averaged over syllables. SGD has momentum 0.9.`,
      '- The tag O is given by rule, and a network sees no further than a space, a digit or a punctuation mark.',
    ].join('\n'),
    'Precision, recall and F1 are of piece and role together.',
    '### With a CRF (Table III)',
    gridTable(WITH_CRF),
    '### With softmax (Table IV)',
    gridTable(WITH_SOFTMAX),
    '### Optimisers (Table V)',
    "F1, with the paper's in brackets.",
    table(
      ['Model', ...optimizers.map((optimizer) => OPTIMIZER_NAMES[optimizer])],
      BY_OPTIMIZER.map((group) => [
        nameOf(group[0]),
        ...group.map((one) => `${f1Of(one)} (${one.reported.toFixed(2)})`),
      ]),
    ),
  ]);
}
