import type { Segmentation } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import { commonest, f1Score, share, type F1Score, type Mistake, type WordCounts } from './measures';
import { isBoundary, placeInWord, spellRows, wordsOf } from './words';

export const TAGS = ['beg', 'mid', 'end'] as const;
type Tag = (typeof TAGS)[number];

/** Every share is from 0 to 1. Only words of letter syllables are scored. */
export interface Evaluation extends Omit<F1Score, keyof WordCounts> {
  sentences: number;
  words: WordCounts;
  /** The words that the training corpus lacks, where one was given. */
  unseen?: { words: number; recall: number };
  tagAccuracy: number;
  /** Syllables by their right tag, then by the predicted one. */
  confusion: Record<Tag, Record<Tag, number>>;
  /** Commonest first, with a space between words. */
  errors: Mistake[];
}

function hasWord(scan: Scan, from: number, to: number): boolean {
  for (let row = from; row <= to; row++) if (isBoundary(scan, row) !== (row === from || row === to)) return false;
  return true;
}

function countBySentence(gold: Scan, predicted: Scan): WordCounts[] {
  const sentences: WordCounts[] = [];
  let lineEnd = -1;
  for (const { from, to } of wordsOf(gold)) {
    const start = gold.syllables.starts[from];
    if (start > lineEnd) {
      sentences.push({ gold: 0, predicted: 0, correct: 0 });
      lineEnd = gold.text.indexOf('\n', start);
    }
    const counts = sentences[sentences.length - 1];
    counts.gold++;
    counts.correct += Number(hasWord(predicted, from, to));
    for (let row = from; row < to; row++) counts.predicted += Number(isBoundary(predicted, row));
  }
  return sentences;
}

export function tagAt(scan: Scan, row: number): Tag {
  const place = placeInWord(scan, row);
  return place === 'single' ? 'beg' : place;
}

function confusionOf(gold: Scan, predicted: Scan): Evaluation['confusion'] {
  const none = (): Record<Tag, number> => ({ beg: 0, mid: 0, end: 0 });
  const confusion = { beg: none(), mid: none(), end: none() };
  for (let row = 1; row < gold.syllables.length; row++) {
    if (gold.syllables.starts[row] !== BREAK) confusion[tagAt(gold, row)][tagAt(predicted, row)]++;
  }
  return confusion;
}

/** An error is a stretch, between two boundaries that both sides share, which they cut differently. */
function commonestErrors(gold: Scan, predicted: Scan): Mistake[] {
  const errors: [string, string][] = [];
  let from = 0;
  for (const word of wordsOf(gold)) {
    if (isBoundary(predicted, word.from)) from = word.from;
    if (!isBoundary(predicted, word.to) || (from === word.from && hasWord(predicted, from, word.to))) continue;
    errors.push([spellRows(gold, from, word.to), spellRows(predicted, from, word.to)]);
  }
  return commonest(errors);
}

function scoreUnseen(gold: Scan, predicted: Scan, training: Scan): Evaluation['unseen'] {
  const seen = new Set(Array.from(wordsOf(training), ({ from, to }) => spellRows(training, from, to)));
  const unseen = [...wordsOf(gold)].filter(({ from, to }) => !seen.has(spellRows(gold, from, to)));
  const found = unseen.filter(({ from, to }) => hasWord(predicted, from, to));
  return { words: unseen.length, recall: share(found.length, unseen.length) };
}

/** Scores a segmentation of `gold.text`. `gold` and `training` come from `readCorpus`. */
export function evaluate(gold: Scan, { marks }: Segmentation, training?: Scan): Evaluation {
  const predicted = { ...gold, marks };
  const sentences = countBySentence(gold, predicted);
  const { precision, recall, f1, f1Interval, ...words } = f1Score(sentences);
  const confusion = confusionOf(gold, predicted);
  const syllables = TAGS.flatMap((tag) => Object.values(confusion[tag])).reduce((a, b) => a + b);
  return {
    sentences: sentences.length,
    words,
    precision,
    recall,
    f1,
    f1Interval,
    unseen: training && scoreUnseen(gold, predicted, training),
    tagAccuracy: share(confusion.beg.beg + confusion.mid.mid + confusion.end.end, syllables),
    confusion,
    errors: commonestErrors(gold, predicted),
  };
}
