import { ErrorCodes, LSPErrorCodes, ResponseError, type ExecuteCommandParams } from 'vscode-languageserver/node';
import { TshegError } from '../errors';
import { entryFor, type CorrectionKind } from '../features/corrections/entries';
import { nextUnsure, occurrencesOf } from '../features/document/navigation';
import { passagesOf } from '../features/document/passages';
import { StaleError } from '../features/document/work';
import { statisticsOf } from '../features/document/summaries';
import { formatterFor, markupRuleOf } from '../features/formats';
import { spansIn, type Span } from '../features/span';
import { languageByCode } from '../languages';
import { commandId, type CommandName } from '../protocol';
import type { CommandResults, Correction } from '../protocol';
import { apply, requiredSpans, type Call } from './call';
import { formatName, readArgument } from './commandArgument';
import { compoundReadings, correctCompound, rewriteCompound } from './compounds';
import { slipsOf } from './diagnostics';
import { certainFixes, hintEdits, separatorEdits } from './edits';
import type { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

const MOST_FREQUENCIES = 1000;

async function snapshotFor({ workspace, uri, version }: Call): Promise<Snapshot> {
  const document = workspace.find(uri);
  if (!document) throw new TshegError('Open a document first.');
  if (version !== undefined && version !== document.version) throw new StaleError();
  return document.snapshot();
}

function onDocument<Result>(run: (snapshot: Snapshot, call: Call) => Promise<Result>): (call: Call) => Promise<Result> {
  return async (call) => run(await snapshotFor(call), call);
}

function selectedOrWhole(snapshot: Snapshot, { ranges }: Call): Span[] {
  const spans = snapshot.selected(ranges);
  return spans.length > 0 ? spans : [snapshot.revision.whole];
}

async function segment(snapshot: Snapshot, call: Call): Promise<string> {
  const format = formatName(call.format ?? 'parts');
  const { settings, segmenter } = call.workspace;
  const { separator } = await settings.of(snapshot.uri);
  const only = call.only === undefined ? undefined : languageByCode(call.only);
  const formatter = formatterFor(format, { separator, segmenter, wordList: snapshot.list.wordList, only });
  const texts: string[] = [];
  for (const span of selectedOrWhole(snapshot, call)) {
    let text = '';
    for await (const [passage] of passagesOf(snapshot.revision, span, markupRuleOf(format))) {
      text += (await formatter(passage)).toString();
    }
    texts.push(text);
  }
  return texts.map((text, index) => (index === texts.length - 1 || text.endsWith('\n') ? text : `${text}\n`)).join('');
}

async function correct(kind: CorrectionKind, snapshot: Snapshot, call: Call): Promise<Correction> {
  const { revision, list } = snapshot;
  const entries = new Set<string>();
  for (const span of requiredSpans(snapshot, call)) entries.add(await entryFor(revision, kind, span, list.wordList));
  return call.workspace.wordLists.correct(list, [...entries]);
}

const COMMANDS: { [Name in CommandName]: (call: Call) => Promise<CommandResults[Name]> } = {
  segment: onDocument(segment),
  segmentInPlace: onDocument(async (snapshot, call) => {
    const { separator } = await call.workspace.settings.of(snapshot.uri);
    return apply(snapshot, call, await separatorEdits(snapshot.revision, selectedOrWhole(snapshot, call), separator));
  }),
  removeHints: onDocument((snapshot, call) =>
    apply(snapshot, call, hintEdits(snapshot.revision, selectedOrWhole(snapshot, call))),
  ),
  fixAll: onDocument(async (snapshot, call) => {
    const spans = selectedOrWhole(snapshot, call);
    const slips = (await slipsOf(snapshot)).filter((slip) => spansIn(spans, slip).length > 0);
    return apply(snapshot, call, certainFixes(slips));
  }),
  joinWords: onDocument((snapshot, call) => correct('join', snapshot, call)),
  splitWord: onDocument((snapshot, call) => correct('split', snapshot, call)),
  compoundReadings: onDocument(compoundReadings),
  splitCompound: onDocument((snapshot, call) => rewriteCompound('split', snapshot, call)),
  joinCompound: onDocument((snapshot, call) => rewriteCompound('join', snapshot, call)),
  correctCompound: onDocument(correctCompound),
  takeBackCorrection: ({ workspace }) => workspace.wordLists.takeBack(),
  wordList: ({ workspace, uri }) => workspace.wordLists.listFor(uri ?? workspace.find()?.uri ?? '').create(),
  nextUnsure: onDocument(async (snapshot, { ranges }) => {
    const offset = await nextUnsure(snapshot.revision, ranges?.length ? snapshot.spanOf(ranges[0]).end : -1);
    return offset === undefined ? null : snapshot.positionAt(offset);
  }),
  statistics: onDocument(async (snapshot, call) => {
    const { matchByStem } = await call.workspace.settings.of(snapshot.uri);
    const report = await statisticsOf(snapshot.revision, selectedOrWhole(snapshot, call), matchByStem);
    return { ...report, frequencies: report.frequencies.slice(0, MOST_FREQUENCIES) };
  }),
  occurrences: onDocument(async (snapshot, { workspace, word }) => {
    const { matchByStem } = await workspace.settings.of(snapshot.uri);
    return (await occurrencesOf(snapshot.revision, word ?? '', matchByStem)).map((span) => snapshot.rangeOf(span));
  }),
};

const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];
export const COMMAND_IDS = COMMAND_NAMES.map(commandId);

export async function executeCommand(workspace: Workspace, params: ExecuteCommandParams): Promise<unknown> {
  const name = COMMAND_NAMES[COMMAND_IDS.indexOf(params.command)] as CommandName | undefined;
  if (!name) return new ResponseError(ErrorCodes.InvalidParams, `There is no command ${params.command}.`);
  try {
    return await COMMANDS[name]({ ...readArgument(params.arguments?.[0]), workspace });
  } catch (error) {
    if (!(error instanceof TshegError)) throw error;
    const code = error instanceof StaleError ? LSPErrorCodes.ContentModified : LSPErrorCodes.RequestFailed;
    return new ResponseError(code, error.message);
  }
}
