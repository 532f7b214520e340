import type { Piece } from '../../languages/language';
import { rowsByLanguage } from '../languageRows';
import type { Segmented, Segmenter } from '../segmenter';
import { taggedTokens } from '../taggedTokens';
import type { LabelledCorpus } from './conllu';
import { scorePieces, spellingOf, type PieceScores } from './pieces';

export interface TaggingEvaluation extends PieceScores {
  /** The labels' scores when the tagger is given the corpus's own words. */
  givenWords: PieceScores['labels'];
  /** The pieces that the training corpus lacks: how many are found, and, given the words, how many get each label. */
  unseen?: { pieces: number; recall: number; givenWords: Record<string, number> };
}

async function piecesFound(segmenter: Segmenter, segmented: Segmented): Promise<Piece[]> {
  const tokens = await taggedTokens(segmenter, segmented);
  return tokens.flatMap(({ start, end, kind, labels = {} }) => (kind === 'word' ? { start, end, labels } : []));
}

/** Scores the words and labels found in the running text of `gold`, of which `segmented` is the segmentation. */
export async function evaluateTagging(
  segmenter: Segmenter,
  gold: LabelledCorpus,
  segmented: Segmented,
  training?: LabelledCorpus,
): Promise<TaggingEvaluation> {
  const { text } = gold.scan;
  const given = { ...gold.scan, marks: gold.scan.marks.slice() };
  const found = await piecesFound(segmenter, segmented);
  const tagged = await piecesFound(segmenter, {
    ...segmented,
    marks: given.marks,
    rows: rowsByLanguage(given, segmented.languages),
  });
  const evaluation = {
    ...scorePieces(text, gold.pieces, found),
    givenWords: scorePieces(text, gold.pieces, tagged).labels,
  };
  if (!training) return evaluation;
  const seen = new Set(training.pieces.map((piece) => spellingOf(training.scan.text, piece)));
  const unseen = gold.pieces.filter((piece) => !seen.has(spellingOf(text, piece)));
  const recalls = Object.entries(scorePieces(text, unseen, tagged).labels).map(
    ([name, { recall }]) => [name, recall] as const,
  );
  const { recall } = scorePieces(text, unseen, found).spans;
  return { ...evaluation, unseen: { pieces: unseen.length, recall, givenWords: Object.fromEntries(recalls) } };
}
