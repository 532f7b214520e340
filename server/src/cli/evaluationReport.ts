// The text that `tsheg evaluate` prints.
import { f1Of, share, type F1Score, type Mistake } from '../features/evaluation/measures';
import type { LabelScore } from '../features/evaluation/pieces';
import { TAGS, type Evaluation } from '../features/evaluation/score';
import type { TaggingEvaluation } from '../features/evaluation/tagging';
import { table } from './output';

type Row = [name: string, value: string];

const percent = (share: number): string => (100 * share).toFixed(2);
const list = (rows: Row[]): string => rows.map(([name, value]) => `${name.padEnd(14)}${value}\n`).join('');

function withInterval({ f1, f1Interval }: Pick<F1Score, 'f1' | 'f1Interval'>): string {
  return `${percent(f1)} (95% interval ${f1Interval.map(percent).join(' to ')})`;
}

function summary(sentences: number, score: F1Score): Row[] {
  return [
    ['Sentences', `${sentences}`],
    ['Words', `${score.gold} in the corpus, ${score.predicted} found, ${score.correct} right`],
    ['Precision', percent(score.precision)],
    ['Recall', percent(score.recall)],
    ['F1', withInterval(score)],
  ];
}

function unseenRow(count: number, recall: number): Row {
  return ['Unseen words', count > 0 ? `${count}, recall ${percent(recall)}` : '0'];
}

function mistakes(title: string, errors: Mistake[]): string[] {
  const rows = errors.map(({ count, gold, predicted }) => [count, `${gold}  ->  ${predicted}`]);
  return errors.length > 0 ? [`${title}\n${table(rows, 1)}`] : [];
}

const ERRORS_TITLE = "Commonest errors (the corpus's words -> those found)";

export function wordsReport(evaluation: Evaluation): string {
  const { sentences, words, unseen, tagAccuracy, confusion, errors } = evaluation;
  const matrix = table([['', ...TAGS], ...TAGS.map((right) => [right, ...TAGS.map((tag) => confusion[right][tag])])]);
  return [
    list([
      ...summary(sentences, { ...evaluation, ...words }),
      ...(unseen ? [unseenRow(unseen.words, unseen.recall)] : []),
      ['Tag accuracy', percent(tagAccuracy)],
    ]),
    `Tags (rows: the corpus's; columns: those found)\n${matrix}`,
    ...mistakes(ERRORS_TITLE, errors),
  ].join('\n');
}

function labelSections(name: string, score: LabelScore, { givenWords, unseen }: TaggingEvaluation): string[] {
  const rows: Row[] = [
    ['F1', withInterval(score)],
    ['Given words', `${percent(givenWords[name].recall)} right`],
  ];
  if (unseen?.pieces) rows.push(['Unseen words', `${percent(unseen.givenWords[name] ?? 0)} right, given the words`]);
  const byTag = Object.entries(score.byTag).map(([tag, counts]) => {
    const shares = [share(counts.correct, counts.predicted), share(counts.correct, counts.gold), f1Of(counts)];
    return [counts.gold, ...shares.map(percent), tag];
  });
  return [
    `Words with their ${name}\n${list(rows)}`,
    table([['words', 'precision', 'recall', 'F1', name], ...byTag], 4),
    ...mistakes(`Commonest confusions (the corpus's ${name} -> the one found)`, score.confusions),
  ];
}

export function taggingReport(evaluation: TaggingEvaluation): string {
  const { sentences, spans, unseen, labels, errors } = evaluation;
  return [
    list([...summary(sentences, spans), ...(unseen ? [unseenRow(unseen.pieces, unseen.recall)] : [])]),
    ...mistakes(ERRORS_TITLE, errors),
    ...Object.entries(labels).flatMap(([name, score]) => labelSections(name, score, evaluation)),
  ].join('\n');
}
