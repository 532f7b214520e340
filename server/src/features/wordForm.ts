import { LANGUAGES } from '../languages';
import type { Piece } from '../languages/language';
import { isFused, type Segmentation } from '../text/marks';
import { scriptAt } from '../text/scripts';
import { lostToParticle } from './corrections/fusedWords';
import type { Span } from './span';
import { stemOf } from './stems';

/** A word as it would be typed alone, with what a fused particle took from it. Given tagged `pieces`, its stem. */
export function formOf(segmentation: Segmentation, word: Span, pieces?: Piece[]): string {
  const { text, marks } = segmentation;
  const typed = pieces?.length ? stemOf(text, word, pieces) : text.slice(word.start, word.end);
  if (!isFused(marks[word.end])) return typed;
  const fusion = LANGUAGES.find(({ script, fusion }) => fusion && script === scriptAt(text, word.end))?.fusion;
  return fusion ? typed + lostToParticle(segmentation, word.end, fusion) : typed;
}
