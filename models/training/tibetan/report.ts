import type { LabelScore } from '../../../server/src/features/evaluation/pieces';
import { share } from '../../../server/src/features/evaluation/measures';
import type { TaggingEvaluation } from '../../../server/src/features/evaluation/tagging';
import type { Cost } from '../job';
import { percent, table, writePage } from '../markdown';
import { LONG_LINE, type DetectionResult } from './detection';
import { CRF, MAXENT_TRAINING, PAPERS_BEST, REPORTED_BY_TAG, type Experiment } from './paper';

export interface Result extends TaggingEvaluation {
  cost: Cost;
}

const LISTED_CONFUSIONS = 3;

const uposOf = ({ givenWords }: TaggingEvaluation): LabelScore => givenWords.upos;
const errorsOf = ({ gold, correct }: { gold: number; correct: number }): number => gold - correct;

function resultsTable(results: Map<Experiment, Result>, shipped: TaggingEvaluation): string {
  const cells = (result: TaggingEvaluation): string[] =>
    [uposOf(result).recall, result.unseen?.givenWords.upos ?? 0, result.labels.upos.f1].map(percent);
  return table(
    ['Model', 'Features', "Paper's accuracy", 'Accuracy', 'Unseen words', 'F1 from running text', 'Training s'],
    [
      ...Array.from(results, ([{ name, features, reported }, result]) => {
        return [name, features, reported?.toFixed(2) ?? '', ...cells(result), result.cost.seconds.toFixed(0)];
      }),
      ['Shipped tagger', '[Its card](../../models/tibetan-tagger/README.md)', '', ...cells(shipped), ''],
    ],
  );
}

function byTagTable(scores: LabelScore[]): string {
  return table(
    ['UPOS', 'Words', "Paper's CRF", "Paper's maximum entropy", 'CRF', 'Experiment 5', 'Shipped tagger'],
    Object.entries(scores[0].byTag).map(([tag, { gold }]) => [
      tag,
      gold,
      ...[0, 1].map((column) => REPORTED_BY_TAG[tag]?.[column]?.toFixed(2) ?? ''),
      ...scores.map(({ byTag }) => percent(share(byTag[tag]?.correct ?? 0, gold))),
    ]),
  );
}

function errorTable(score: LabelScore): string {
  const tags = Object.entries(score.byTag).sort(([, a], [, b]) => errorsOf(b) - errorsOf(a));
  return table(
    ['Right tag', "Paper's share of errors", 'Share of errors', 'Often taken for'],
    tags.map(([tag, counts]) => [
      tag,
      REPORTED_BY_TAG[tag]?.[2] ?? '',
      percent(share(errorsOf(counts), errorsOf(score))),
      score.confusions
        .filter(({ gold }) => gold === tag)
        .slice(0, LISTED_CONFUSIONS)
        .map(({ predicted, count }) => `${predicted} (${count})`)
        .join(', '),
    ]),
  );
}

function shippedTable({ spans, labels, givenWords, unseen }: TaggingEvaluation): string {
  const scores = { Word: spans, 'Word and UPOS': labels.upos, 'Word and XPOS': labels.xpos };
  return table(
    ['Measure', 'Score', '95% interval'],
    [
      ...Object.entries(scores).map(([name, { f1, f1Interval }]) => {
        return [`${name}: F1 from running text`, percent(f1), f1Interval.map(percent).join(' to ')];
      }),
      [`Recall of the ${unseen?.pieces} unseen words`, percent(unseen?.recall ?? 0), ''],
      ['XPOS accuracy, given the words', percent(givenWords.xpos.recall), ''],
    ],
  );
}

function detectionParagraphs(results: DetectionResult[]): string[] {
  const total = (counts: number[]): number => counts.reduce((a, b) => a + b);
  const lines = total(results.flatMap(({ long }) => Object.values(long)));
  const right = total(results.map(({ long, isTibetan }) => (isTibetan ? long.tibetan : long.dzongkha)));
  return [
    `Each line is judged alone, and the detector learned from none of these files. Of ${lines} lines of ${LONG_LINE} ` +
      `syllables or more, ${percent(right / lines)}% get a clear and right verdict. In a document, an undecided line ` +
      'follows the one above. Each cell counts the lines judged Tibetan / undecided / Dzongkha.',
    table(
      ['Text', `${LONG_LINE} syllables or more`, 'Shorter'],
      results.map(({ name, long, short }) => [
        name,
        ...[long, short].map(({ tibetan, undecided, dzongkha }) => `${tibetan} / ${undecided} / ${dzongkha}`),
      ]),
    ),
  ];
}

export async function writeReport(
  results: Map<Experiment, Result>,
  shipped: TaggingEvaluation,
  detection: DetectionResult[],
): Promise<void> {
  const [crf, best] = [CRF, PAPERS_BEST].map((experiment) => uposOf(results.get(experiment) as Result));
  const fewest = Math.min(...Array.from(results.values(), (result) => errorsOf(uposOf(result))));
  const errors = errorsOf(uposOf(shipped));
  const minutes = [...results.values()].reduce((sum, { cost }) => sum + cost.seconds, 0) / 60;
  await writePage('tibetan', [
    '# Tibetan: the paper and the shipped models',
    'Written by `npm run experiment -- tibetan --data DIR`. It repeats Ma, Li and He, "Fusion of Word Clustering ' +
      'Features for Tibetan Part of Speech Tagging Based On Maximum Entropy Model".',
    "The paper's corpus, of school textbooks, is not public. Ours is the SOAS corpus of Classical Tibetan, so the " +
      "paper's figures and ours are not the same measurement. Every figure here is on `pos/test.conllu`, through the " +
      `product's own ONNX path. Its ${best.gold} words are scored, and its punctuation, which the paper counts, is not.`,
    '## The six experiments and the CRF',
    'Each model gives UPOS tags. "Words" are the five words around the target, their four adjacent pairs, and the ' +
      "pair on either side of it; pairs seen once are left out. The clusters are 200 k-means classes of word2vec's " +
      'vectors, learned from the training text and from the modern text as the shipped model cuts it. The maximum-' +
      `entropy models take the best on \`dev\` of ${MAXENT_TRAINING.epochs} epochs of Adagrad; scikit-learn's L-BFGS ` +
      `is a check on that, and the CRF is CRFsuite's. Training them all took ${minutes.toFixed(1)} minutes of one core.`,
    'Accuracy is given the right words. The last score is of word and tag together, on the words that the shipped ' +
      'model finds. The command prints the folder of each model, which `tsheg tag --model` runs.',
    resultsTable(results, shipped),
    `The shipped tagger makes ${errors} errors. Experiment 5, the paper's best, makes ${errorsOf(best)}, so that is ` +
      `${percent(1 - errors / errorsOf(best))}% fewer. The best of all the models above makes ${fewest}, and against ` +
      `that it is ${percent(1 - errors / fewest)}% fewer.`,
    '## Accuracy by tag',
    "The paper's nearest category stands beside each tag: preposition for ADP, auxiliary word for PART and " +
      'conjunction for SCONJ.',
    byTagTable([crf, best, uposOf(shipped)]),
    '## The errors of experiment 5',
    errorTable(best),
    '## The shipped models',
    shippedTable(shipped),
    '## Tibetan or Dzongkha',
    ...detectionParagraphs(detection),
  ]);
}
