// A compound's parts as a hover, and the commands and code actions that split, join and correct it.
import { MarkupKind, type CodeAction, type Hover, type Position, type Range } from 'vscode-languageserver/node';
import { TshegError } from '../errors';
import { CompoundError, Compounds, PART_MARK, textOf } from '../features/compounds/compounds';
import { partsAt, wordWithParts, type Target } from '../features/compounds/inDocument';
import type { Analysed } from '../features/compounds/inText';
import { nameLength } from '../features/compounds/names';
import { partsEntry } from '../features/corrections/partEntries';
import type { Span } from '../features/span';
import type { Reading } from '../languages/language';
import type { CommandResults, Correction } from '../protocol';
import { apply, commandAction, requiredSpans, type Call } from './call';
import type { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

type Kind = 'split' | 'join';

const TITLES: Record<Kind, string> = { split: 'Split Compound', join: 'Join into Compound' };
const MOST_ACTIONS = 3;
/** A hover leaves out the readings that are less likely than this. */
const WORTH_SHOWING = 0.15;

const hasParts = ({ parts }: Reading): boolean => parts.length > 1;
const isCorrectable = ({ text, language }: Target): boolean => nameLength(text, language.script) === 0;

function compoundsFor({ language }: Target, { list }: Snapshot, { segmenter }: Workspace): Promise<Compounds> {
  return Compounds.of(language, segmenter, list.wordList);
}

/** Whoever asks to split a word that reads as simple gets the best ways to split it all the same. */
async function splitsOf(word: Target, compounds: Compounds): Promise<Reading[]> {
  const [readings] = await compounds.split([word.text]);
  const splits = (hasParts(readings[0]) ? readings : (await compounds.split([word.text], true))[0]).filter(hasParts);
  if (splits.length === 0) throw new CompoundError('This word has no parts.');
  return splits;
}

async function analyse(kind: Kind, snapshot: Snapshot, span: Span, workspace: Workspace): Promise<Target & Analysed> {
  const target = await (kind === 'split' ? wordWithParts : partsAt)(snapshot.revision, span);
  const compounds = await compoundsFor(target, snapshot, workspace);
  if (kind === 'split') return { ...target, readings: await splitsOf(target, compounds) };
  const parts = compounds.partsIn(target.text);
  if (parts.length < 2) throw new CompoundError('Select two parts or more.');
  return { ...target, readings: (await compounds.join([parts]))[0] };
}

export async function compoundReadings(snapshot: Snapshot, call: Call): Promise<CommandResults['compoundReadings']> {
  const { readings } = await analyse(call.kind ?? 'split', snapshot, requiredSpans(snapshot, call)[0], call.workspace);
  return readings.map((reading) => ({ text: textOf(reading), probability: reading.probability }));
}

export async function rewriteCompound(kind: Kind, snapshot: Snapshot, call: Call): Promise<boolean> {
  const { start, end, readings } = await analyse(kind, snapshot, requiredSpans(snapshot, call)[0], call.workspace);
  return apply(snapshot, call, [{ start, end, text: call.reading ?? textOf(readings[0]) }]);
}

export async function correctCompound(snapshot: Snapshot, call: Call): Promise<Correction> {
  const word = await wordWithParts(snapshot.revision, requiredSpans(snapshot, call)[0]);
  if (!isCorrectable(word)) throw new TshegError('A word list takes no word with digits or Latin letters.');
  const parts = (await compoundsFor(word, snapshot, call.workspace)).partsIn(call.reading ?? word.text);
  if (parts.length === 1 && parts[0] !== word.text) {
    throw new TshegError(`Give the word's parts with ${PART_MARK} between them, or the word itself to leave it whole.`);
  }
  return call.workspace.wordLists.correct(snapshot.list, [partsEntry(word.text, parts)]);
}

/** There is nothing to offer where a command would refuse. */
async function offered<Offer>(make: () => Promise<Offer>): Promise<Offer | undefined> {
  try {
    return await make();
  } catch (error) {
    if (error instanceof CompoundError) return undefined;
    throw error;
  }
}

async function readWord(snapshot: Snapshot, span: Span, workspace: Workspace): Promise<Target & Analysed> {
  const word = await wordWithParts(snapshot.revision, span);
  return { ...word, readings: (await (await compoundsFor(word, snapshot, workspace)).split([word.text]))[0] };
}

/** In plain text, so that nothing that the writer typed can be taken for markup. */
export async function compoundHover(
  snapshot: Snapshot,
  { position }: { position: Position },
  workspace: Workspace,
): Promise<Hover | null> {
  const word = await offered(() => readWord(snapshot, snapshot.spanOf({ start: position, end: position }), workspace));
  const shown = word?.readings.filter(({ probability }, index) => index === 0 || probability >= WORTH_SHOWING);
  if (!word || !shown?.some(hasParts)) return null;
  const lines = shown.map(({ parts, probability }) => {
    const reading = parts.join(` ${PART_MARK} `);
    return shown.length === 1 ? reading : `${reading} (${Math.round(probability * 100)}%)`;
  });
  return { contents: { kind: MarkupKind.PlainText, value: lines.join('\n') }, range: snapshot.rangeOf(word) };
}

/** Any word of running text has a neighbour, so a cursor inside one does not ask to join them. */
function pointsAtJoint({ start, end }: Span, parts: Target): boolean {
  const cursor = start - parts.start;
  return (
    start < end || parts.text.includes(PART_MARK) || parts.text.slice(Math.max(0, cursor - 1), cursor + 1).includes(' ')
  );
}

export async function compoundActions(snapshot: Snapshot, range: Range, workspace: Workspace): Promise<CodeAction[]> {
  const span = snapshot.spanOf(range);
  const actions: CodeAction[] = [];
  for (const kind of ['split', 'join'] as const) {
    const found = await offered(() => analyse(kind, snapshot, span, workspace));
    if (!found || (kind === 'join' && !pointsAtJoint(span, found))) continue;
    for (const text of found.readings.slice(0, MOST_ACTIONS).map(textOf)) {
      const edit = snapshot.editOf([{ ...found, text }], workspace.takesVersionedEdits);
      actions.push({ title: `${TITLES[kind]}: ${text}`, edit });
    }
  }
  const word = await offered(() => readWord(snapshot, span, workspace));
  if (!word || !isCorrectable(word)) return actions;
  const others = word.readings.slice(1, MOST_ACTIONS).filter(hasParts).map(textOf);
  const correction = (title: string, reading: string): CodeAction =>
    commandAction(snapshot, 'correctCompound', title, range, { reading });
  return [
    ...actions,
    ...others.map((reading) => correction(`Always Read as ${reading}`, reading)),
    ...(hasParts(word.readings[0]) ? [correction('Always Leave Whole', word.text)] : []),
  ];
}
