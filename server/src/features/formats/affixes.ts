// The notations of Oo and Soe's paper on Burmese stemming, and stems alone.
import type { Piece } from '../../languages/language';
import { classAt, LINE_BREAK } from '../../text/characters';
import { tokensOf, type Segmentation, type Token } from '../../text/marks';
import { isAffix, piecesOf } from '../stems';
import { wordKey } from '../statistics';
import { formOf } from '../wordForm';

/** Writes each line's tokens with a separator, in place of the text's own spaces. An empty form is left out. */
function joinTokens({ text, marks }: Segmentation, separator: string, formOf: (token: Token) => string): string {
  let output = '';
  let before = '';
  for (const token of tokensOf(marks)) {
    if (classAt(text, token.start) === LINE_BREAK) {
      output += text.slice(token.start, token.end);
      before = '';
    } else if (token.kind !== 'space') {
      const form = formOf(token);
      if (form === '') continue;
      output += before + form;
      before = separator;
    }
  }
  return output;
}

/** ကျန်းမာခြင်း_သည် */
export function underscoredWords(segmentation: Segmentation): string {
  return joinTokens(segmentation, '_', ({ start, end }) => segmentation.text.slice(start, end));
}

function markedPiece(form: string, role: string | undefined): string {
  if (role === 'root') return `[${form}]`;
  if (role === 'prefix') return `${form}^`;
  return role === 'suffix' ? `+${form}` : form;
}

/** မ^[ကျန်းမာ]+ခြင်း_သည် */
export function affixNotation(segmentation: Segmentation, pieces: Piece[]): string {
  const { text } = segmentation;
  return joinTokens(segmentation, '_', (token) => {
    const marked = piecesOf(token, pieces).map(({ start, end, labels }) =>
      markedPiece(text.slice(start, end), labels.role),
    );
    return marked.join('') || text.slice(token.start, token.end);
  });
}

/** Terms for a search index: each stem in its normal spelling, without punctuation or an affix that stands alone. */
export function stemsAlone(segmentation: Segmentation, pieces: Piece[]): string {
  const terms = new Map<string, string>();
  return joinTokens(segmentation, ' ', (token) => {
    const own = piecesOf(token, pieces);
    if (token.kind === 'punctuation' || (own.length > 0 && own.every(isAffix))) return '';
    const stem = formOf(segmentation, token, own);
    const term = terms.get(stem) ?? wordKey(stem);
    terms.set(stem, term);
    return term;
  });
}
