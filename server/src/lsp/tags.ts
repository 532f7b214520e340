// The labels of a language's tagger, as a hover and as semantic tokens.
import { MarkupKind, SemanticTokensBuilder } from 'vscode-languageserver/node';
import type { Hover, Position, Range, SemanticTokens, SemanticTokensParams } from 'vscode-languageserver/node';
import { readNearby, wordAt } from '../features/document/navigation';
import { isAffix } from '../features/stems';
import type { Piece } from '../languages/language';
import { SEMANTIC_TOKEN_TYPES, type SemanticTokenType } from '../protocol';
import type { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

/** Tags are found afresh for each request, so only this many units of a longer range get them. */
const LONGEST_COLOURED = 100_000;

const TYPE_OF_UPOS: Record<string, SemanticTokenType | undefined> = {
  NOUN: 'noun',
  PROPN: 'properNoun',
  PRON: 'pronoun',
  DET: 'determiner',
  NUM: 'numeral',
  ADJ: 'adjective',
  ADV: 'adverb',
  VERB: 'verb',
  AUX: 'verb',
  ADP: 'particle',
  PART: 'particle',
  CCONJ: 'particle',
  SCONJ: 'particle',
};

function typeOf(piece: Piece): SemanticTokenType | undefined {
  return isAffix(piece) ? 'affix' : TYPE_OF_UPOS[piece.labels.upos];
}

/** With no range, those of the whole document. */
export async function semanticTokens(
  snapshot: Snapshot,
  { range }: SemanticTokensParams & { range?: Range },
  workspace: Workspace,
): Promise<SemanticTokens> {
  const { colourPartsOfSpeech, dimAffixes } = await workspace.settings.of(snapshot.uri);
  const labels = [...(colourPartsOfSpeech ? ['upos'] : []), ...(dimAffixes ? ['role'] : [])];
  const { start, end } = range ? snapshot.spanOf(range) : snapshot.revision.whole;
  const builder = new SemanticTokensBuilder();
  for (const piece of await snapshot.revision.tags({ start, end: Math.min(end, start + LONGEST_COLOURED) }, labels)) {
    const type = typeOf(piece);
    if (!type) continue;
    const { line, character } = snapshot.positionAt(start + piece.start);
    builder.push(line, character, piece.end - piece.start, SEMANTIC_TOKEN_TYPES.indexOf(type), 0);
  }
  return { data: builder.build().data };
}

/** In plain text, so that nothing that the writer typed can be taken for markup. */
export async function tagHover(
  snapshot: Snapshot,
  { position }: { position: Position },
  { segmenter }: Workspace,
): Promise<Hover | null> {
  const { revision } = snapshot;
  const cursor = snapshot.offsetAt(position);
  const excerpt = await readNearby(revision, { start: cursor, end: cursor });
  const found = wordAt(excerpt.marks, cursor - excerpt.start);
  const language = found && (await revision.languageAt(excerpt.start + found.start));
  if (!found || !language?.loadTagger) return null;
  const word = { start: excerpt.start + found.start, end: excerpt.start + found.end };
  const tagger = await segmenter.load(language, language.loadTagger);
  const typed = excerpt.text.slice(found.start, found.end);
  const lines = (await revision.tags(word, language.labels ?? [])).map(
    ({ start, end, labels }) => `${typed.slice(start, end)} \u2014 ${tagger.describe(labels)}`,
  );
  return { contents: { kind: MarkupKind.PlainText, value: lines.join('\n') }, range: snapshot.rangeOf(word) };
}
