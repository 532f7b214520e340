import type { Piece } from '../languages/language';
import { tokensOf, type Token } from '../text/marks';
import type { Segmented, Segmenter } from './segmenter';

export interface TaggedToken extends Token {
  labels?: Piece['labels'];
}

/** Puts each word's pieces in its place. Spreading objects here would take longer than tagging them. */
function withPieces(tokens: Token[], pieces: Piece[]): TaggedToken[] {
  const tagged: TaggedToken[] = [];
  let next = 0;
  for (const { start, end, kind } of tokens) {
    const first = next;
    for (; next < pieces.length && pieces[next].start < end; next++) {
      tagged.push({ start: pieces[next].start, end: pieces[next].end, kind, labels: pieces[next].labels });
    }
    if (next === first) tagged.push({ start, end, kind, labels: undefined });
    // The tagger does not see a tsheg that markup parted from its word.
    else tagged[tagged.length - 1].end = end;
  }
  return tagged;
}

/** A text's tokens, with each word replaced by its labelled pieces where its language has a tagger. */
export async function taggedTokens(segmenter: Segmenter, passage: Segmented): Promise<TaggedToken[]> {
  const tokens = withPieces(tokensOf(passage.marks), await segmenter.tag(passage));
  for (const language of passage.rows.keys()) {
    const { labelsByKind } = language.loadTagger ? await segmenter.load(language, language.loadTagger) : {};
    for (const token of labelsByKind ? tokens : []) {
      const labels = token.labels ? undefined : labelsByKind?.[token.kind];
      if (labels && passage.languages.at(language.script, token.start) === language) token.labels = labels;
    }
  }
  return tokens;
}

/** Writes a set of labels once: a tagger has few, and gives the same objects again and again. */
export function labelWriter<Written>(write: (labels: Piece['labels']) => Written): (token: TaggedToken) => Written {
  const written = new Map<TaggedToken['labels'], Written>();
  return ({ labels }) => {
    if (!written.has(labels)) written.set(labels, write(labels ?? {}));
    return written.get(labels) as Written;
  };
}
