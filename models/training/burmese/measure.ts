import { join } from 'node:path';
import { labelledCorpus, type LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { scorePieces, type PieceScores } from '../../../server/src/features/evaluation/pieces';
import type { Piece } from '../../../server/src/languages/language';
import { readText } from '../files';
import { segmenterFor } from '../tagging/measure';

/** Scores a model's folder through the product's own path. */
export async function measurePieces(model: string, { scan: { text }, pieces }: LabelledCorpus): Promise<PieceScores> {
  const segmenter = segmenterFor(model);
  return scorePieces(text, pieces, await segmenter.tag(await segmenter.segment(text)));
}

/** TALPCo's morphemes, one a line, as pieces with no labels. */
export function readMorphemes(directory: string): LabelledCorpus {
  const tokens: Piece[] = [];
  let text = '';
  for (const line of readText(join(directory, 'affixes/dev.tsv')).split(/\r?\n/u)) {
    const [form] = line.split('\t');
    if (form !== '') tokens.push({ start: text.length, end: text.length + form.length, labels: {} });
    text += form || '\n';
  }
  return labelledCorpus(`${text}\n`, tokens);
}
