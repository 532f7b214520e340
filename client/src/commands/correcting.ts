import { l10n, Selection, TextEditorRevealType, Uri, window, workspace } from 'vscode';
import { commandId, type CommandArgument } from '../../../server/src/protocol';
import { contextKey } from '../contextKey';
import { toPosition } from '../positions';
import type { Server } from '../server';
import { note, reportingFailure, selectionsOf, type EditorCommands } from './editorCommand';

const CORRECTIONS = ['joinWords', 'splitWord', 'correctCompound', 'takeBackCorrection'] as const;

const setCorrected = contextKey('hasCorrected');

export async function correct(
  server: Server,
  name: (typeof CORRECTIONS)[number],
  argument: CommandArgument,
): Promise<void> {
  const { entries, wordList } = await server.execute(name, argument);
  setCorrected(true);
  const details = [entries.join(', '), workspace.asRelativePath(Uri.parse(wordList))];
  if (name === 'takeBackCorrection') note(l10n.t('Took “{0}” out of {1}', ...details));
  else note(l10n.t('Added “{0}” to {1}', ...details));
}

/** Runs a code action's command with the same words of success or failure as the palette's. */
export function runServerCommand(server: Server, id: string, argument: CommandArgument): Promise<void> {
  return reportingFailure(async () => {
    const correction = CORRECTIONS.find((name) => commandId(name) === id);
    await (correction ? correct(server, correction, argument) : server.executeById(id, argument));
  });
}

export function correctingCommands(server: Server): EditorCommands {
  return {
    joinWords: (editor) => correct(server, 'joinWords', selectionsOf(editor)),
    splitWord: (editor) => correct(server, 'splitWord', selectionsOf(editor)),
    takeBackCorrection: ({ document }) => correct(server, 'takeBackCorrection', { uri: document.uri.toString() }),
    async openWordList({ document }) {
      await window.showTextDocument(Uri.parse(await server.execute('wordList', { uri: document.uri.toString() })));
    },
    async nextUnsure(editor) {
      const found = await server.execute('nextUnsure', selectionsOf(editor));
      if (!found) return note(l10n.t('No unsure boundaries'));
      editor.selection = new Selection(toPosition(found), toPosition(found));
      editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
    },
  };
}
