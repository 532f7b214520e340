import { CodeActionKind, CodeActionTriggerKind } from 'vscode-languageserver/node';
import type { CodeAction, CodeActionParams, Range } from 'vscode-languageserver/node';
import { TshegError } from '../errors';
import { entryFor, type CorrectionKind } from '../features/corrections/entries';
import { survey } from '../features/survey';
import { rankFixes } from '../features/prediction/rankFixes';
import type { Span } from '../features/span';
import type { CommandName } from '../protocol';
import { commandAction } from './call';
import { compoundActions } from './compounds';
import { slipDiagnostic, slipsOf } from './diagnostics';
import { certainFixes, fewerEdits } from './edits';
import type { Snapshot } from './snapshot';
import type { Workspace } from './workspace';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.tsheg`;
const FIX_ALL_TITLE = 'Fix All Typing Slips';
/** A longer selection is offered the quick fixes of only its start. */
const QUICK_FIX_REACH = 1000;
/** Ranking runs the language model once for each respelling. */
const RANKED_SLIPS = 5;

const CORRECTIONS: [CorrectionKind, CommandName, string][] = [
  ['join', 'joinWords', 'Join Words'],
  ['split', 'splitWord', 'Split Word Here'],
];

async function quickFixes(snapshot: Snapshot, range: Range, workspace: Workspace): Promise<CodeAction[]> {
  const selection = snapshot.spanOf(range);
  const span = { ...selection, end: Math.min(selection.end, selection.start + QUICK_FIX_REACH) };
  const nearby = await slipsOf(snapshot, snapshot.revision.text.around(span, QUICK_FIX_REACH));
  const slips = nearby.filter(({ start, end }) => start <= span.end && end >= span.start);
  if (slips.length === 0 || !(await workspace.checksTyping(snapshot.uri))) return [];
  const { revision } = snapshot;
  for (const slip of slips.slice(0, RANKED_SLIPS)) {
    const language = await revision.languageAt(slip.start);
    revision.check();
    slip.fixes = await rankFixes(revision.text, slip, language, workspace.segmenter);
  }
  const actions = slips.flatMap((slip) =>
    slip.fixes.map(({ title, text }, index): CodeAction => ({
      title,
      isPreferred: index === 0,
      diagnostics: [slipDiagnostic(snapshot, slip)],
      edit: snapshot.editOf([{ ...slip, text }], workspace.takesVersionedEdits),
    })),
  );
  if (slips.some(({ certain }) => certain)) actions.push(commandAction(snapshot, 'fixAll', FIX_ALL_TITLE));
  return actions.map((action) => ({ ...action, kind: CodeActionKind.QuickFix }));
}

async function hasUnspacedWords({ revision }: Snapshot, span: Span): Promise<boolean> {
  const map = await revision.languageMap(span);
  revision.check();
  return survey(revision.text.slice(span.start, span.end), map).languages.some(({ script }) => !script.spaced);
}

async function rewrites(snapshot: Snapshot, range: Range, workspace: Workspace): Promise<CodeAction[]> {
  const { revision, list } = snapshot;
  const span = snapshot.spanOf(range);
  const actions: CodeAction[] = [];
  for (const [kind, name, title] of CORRECTIONS) {
    try {
      await entryFor(revision, kind, span, list.wordList);
      actions.push(commandAction(snapshot, name, title, range));
    } catch (error) {
      if (!(error instanceof TshegError)) throw error;
    }
  }
  actions.push(...(await compoundActions(snapshot, range, workspace)));
  revision.check();
  // The extension has this in its menus. Some other editors cannot give a command the selection.
  if (!workspace.options.customMessages && (await hasUnspacedWords(snapshot, span))) {
    actions.push(commandAction(snapshot, 'segmentInPlace', 'Segment in Place', range));
  }
  return actions.map((action) => ({ ...action, kind: CodeActionKind.RefactorRewrite }));
}

async function fixAll(snapshot: Snapshot, workspace: Workspace): Promise<CodeAction[]> {
  if (!(await workspace.checksTyping(snapshot.uri))) return [];
  const edits = fewerEdits(snapshot.revision, certainFixes(await slipsOf(snapshot)));
  if (edits.length === 0) return [];
  return [{ title: FIX_ALL_TITLE, kind: FIX_ALL, edit: snapshot.editOf(edits, workspace.takesVersionedEdits) }];
}

export async function codeActions(
  snapshot: Snapshot,
  { range, context: { only, triggerKind } }: CodeActionParams,
  workspace: Workspace,
): Promise<CodeAction[]> {
  const asksFor = (kind: string): boolean | undefined => only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
  // Nearly every word can be joined or split, so a light bulb would follow the cursor everywhere.
  const isIdle = triggerKind === CodeActionTriggerKind.Automatic && snapshot.selected([range]).length === 0;
  return [
    ...((asksFor(CodeActionKind.QuickFix) ?? true) ? await quickFixes(snapshot, range, workspace) : []),
    ...((asksFor(CodeActionKind.RefactorRewrite) ?? !isIdle) ? await rewrites(snapshot, range, workspace) : []),
    ...(asksFor(FIX_ALL) ? await fixAll(snapshot, workspace) : []),
  ];
}
