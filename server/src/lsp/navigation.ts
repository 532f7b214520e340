import { DocumentHighlightKind } from 'vscode-languageserver/node';
import type { DocumentHighlight, Location, Position, Range, SelectionRange } from 'vscode-languageserver/node';
import { occurrencesOf, spansAround, stemPieces } from '../features/document/navigation';
import { formOf } from '../features/wordForm';
import type { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

/** Highlights are asked for at each move of the cursor, so they reach only a few screens either way. */
const HIGHLIGHT_REACH = 20_000;

export async function selectionRanges(
  snapshot: Snapshot,
  { positions }: { positions: Position[] },
): Promise<SelectionRange[] | null> {
  const chains: (SelectionRange | undefined)[] = [];
  for (const position of positions) {
    const spans = await spansAround(snapshot.revision, snapshot.offsetAt(position));
    const wrap = (parent: SelectionRange | undefined, range: Range): SelectionRange => ({ range, parent });
    chains.push(spans.map((span) => snapshot.rangeOf(span)).reduceRight(wrap, undefined));
  }
  if (!chains.some(Boolean)) return null;
  return chains.map((chain, index) => chain ?? { range: { start: positions[index], end: positions[index] } });
}

async function matchesAt(
  snapshot: Snapshot,
  position: Position,
  reach: number,
  workspace: Workspace,
): Promise<Range[] | undefined> {
  const { revision } = snapshot;
  const word = (await spansAround(revision, snapshot.offsetAt(position))).at(0);
  if (!word) return undefined;
  const { matchByStem } = await workspace.settings.of(snapshot.uri);
  const pieces = await stemPieces(revision, word, matchByStem);
  // One unit more shows whether a particle is fused into it.
  const excerpt = await revision.read({ ...word, end: revision.text.around(word, 1).end });
  const sought = formOf(excerpt, { start: 0, end: word.end - word.start }, pieces);
  const matches = await occurrencesOf(revision, sought, matchByStem, revision.text.around(word, reach));
  return matches.map((span) => snapshot.rangeOf(span));
}

export async function highlights(
  snapshot: Snapshot,
  { position }: { position: Position },
  workspace: Workspace,
): Promise<DocumentHighlight[] | null> {
  const ranges = await matchesAt(snapshot, position, HIGHLIGHT_REACH, workspace);
  return ranges?.map((range) => ({ range, kind: DocumentHighlightKind.Text })) ?? null;
}

export async function references(
  snapshot: Snapshot,
  { position }: { position: Position },
  workspace: Workspace,
): Promise<Location[] | null> {
  const ranges = await matchesAt(snapshot, position, Infinity, workspace);
  return ranges?.map((range) => ({ uri: snapshot.uri, range })) ?? null;
}
