import type { Piece } from '../languages/language';
import { tokensOf, type Token } from '../text/marks';
import type { Segmented, Segmenter } from './segmenter';

export interface TaggedToken extends Token {
  labels?: Piece['labels'];
}

/** Puts each word's pieces in its place. */
function withPieces(tokens: Token[], pieces: Piece[]): TaggedToken[] {
  let next = 0;
  return tokens.flatMap((token) => {
    const first = next;
    while (next < pieces.length && pieces[next].start < token.end) next++;
    return next === first ? token : pieces.slice(first, next).map((piece) => ({ ...token, ...piece }));
  });
}

/** A text's tokens, with each word replaced by its labelled pieces where its language has a tagger. */
export async function taggedTokens(segmenter: Segmenter, passage: Segmented): Promise<TaggedToken[]> {
  const tokens = withPieces(tokensOf(passage.marks), await segmenter.tag(passage));
  for (const language of passage.rows.keys()) {
    const { labelsByKind } = language.loadTagger ? await segmenter.load(language, language.loadTagger) : {};
    for (const token of labelsByKind ? tokens : []) {
      if (passage.languages.at(language.script, token.start) === language) token.labels ??= labelsByKind?.[token.kind];
    }
  }
  return tokens;
}
