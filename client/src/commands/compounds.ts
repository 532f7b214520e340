import { env, l10n, window, type TextEditor } from 'vscode';
import type { Server } from '../server';
import { correct } from './correcting';
import { selectionsOf, type EditorCommands } from './editorCommand';

/** Changes the text at once where there is one reading, and otherwise asks which. */
async function rewrite(server: Server, kind: 'split' | 'join', editor: TextEditor): Promise<void> {
  const argument = selectionsOf(editor);
  const readings = (await server.execute('compoundReadings', { ...argument, kind })).map(({ text, probability }) => ({
    label: text,
    description: probability.toLocaleString(env.language, { style: 'percent' }),
  }));
  const choice =
    readings.length === 1
      ? readings[0]
      : await window.showQuickPick(readings, { placeHolder: l10n.t('Choose a reading') });
  if (choice) await server.execute(`${kind}Compound`, { ...argument, reading: choice.label });
}

export function compoundCommands(server: Server): EditorCommands {
  return {
    splitCompound: (editor) => rewrite(server, 'split', editor),
    joinCompound: (editor) => rewrite(server, 'join', editor),
    async correctCompound(editor) {
      const argument = selectionsOf(editor);
      // A word that the model leaves whole has no reading, and can be corrected all the same.
      const readings = await server.execute('compoundReadings', { ...argument, kind: 'split' }).catch(() => []);
      const reading = await window.showInputBox({
        prompt: l10n.t('Write the parts with + between them, or the whole word to leave it unsplit.'),
        value:
          readings.at(0)?.text ??
          editor.document.getText(editor.document.getWordRangeAtPosition(editor.selection.active) ?? editor.selection),
      });
      if (reading) await correct(server, 'correctCompound', { ...argument, reading });
    },
  };
}
