// What the commands and the code actions that run them share.
import type { CodeAction, Range } from 'vscode-languageserver/node';
import { TshegError } from '../errors';
import type { Span } from '../features/span';
import { commandId, type CommandArgument, type CommandName } from '../protocol';
import { fewerEdits } from './edits';
import type { Replacement, Snapshot } from './snapshot';
import type { Workspace } from './workspace';

export interface Call extends CommandArgument {
  workspace: Workspace;
}

/** For a command that works at the cursors. */
export function requiredSpans(snapshot: Snapshot, { ranges }: Call): Span[] {
  if (!ranges?.length) throw new TshegError('This command needs a range. Use the code action, which gives one.');
  return ranges.map((range) => snapshot.spanOf(range));
}

/** Makes the edits as one undo step, and returns whether there were any. */
export async function apply(snapshot: Snapshot, { workspace }: Call, edits: Replacement[]): Promise<boolean> {
  if (edits.length === 0) return false;
  const edit = snapshot.editOf(fewerEdits(snapshot.revision, edits), workspace.takesVersionedEdits);
  const { applied } = await workspace.connection.workspace.applyEdit({ label: 'Tsheg', edit });
  if (!applied) throw new TshegError('The editor refused the edit: the document has changed, or is read-only.');
  return true;
}

export function commandAction(
  { uri, version }: Snapshot,
  name: CommandName,
  title: string,
  range?: Range,
  more?: CommandArgument,
): CodeAction {
  const argument: CommandArgument = { uri, version, ranges: range && [range], ...more };
  return { title, command: { title, command: commandId(name), arguments: [argument] } };
}
