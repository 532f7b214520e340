import { l10n, window, type TextEditor } from 'vscode';
import type { DocumentLanguages } from '../documentLanguages';

export async function chooseLanguage(languages: DocumentLanguages, { document }: TextEditor): Promise<void> {
  const options = [
    { label: l10n.t('Detect Line by Line'), code: undefined },
    ...languages.choicesFor(document).map(({ name, code }) => ({ label: l10n.t(name), code })),
  ];
  const current = languages.choiceOf(document);
  const choice = await window.showQuickPick(
    options.map((option) => ({ ...option, description: option.code === current ? l10n.t('Current') : '' })),
    { placeHolder: l10n.t('Choose the language of this file') },
  );
  if (choice) await languages.choose(document, choice.code);
}
