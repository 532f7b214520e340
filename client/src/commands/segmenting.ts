import { posix } from 'node:path';
import {
  env,
  l10n,
  ProgressLocation,
  ViewColumn,
  window,
  workspace,
  type QuickPickItem,
  type TextEditor,
} from 'vscode';
import type { CommandArgument, CommandName, CommandResults, Format } from '../../../server/src/protocol';
import type { DocumentLanguages } from '../documentLanguages';
import type { Server } from '../server';
import { note, selectionsOf, type EditorCommands } from './editorCommand';

function copyFormats(): (QuickPickItem & { format: Format })[] {
  return [
    { format: 'separators', label: l10n.t('Separated Words'), description: l10n.t('A separator between words') },
    { format: 'parts', label: l10n.t('Words and Their Parts'), description: l10n.t('part+part') },
    { format: 'hints', label: l10n.t('Line-Break Hints'), description: l10n.t('Word and browsers wrap between words') },
    { format: 'affixes', label: l10n.t('Roots and Affixes'), description: l10n.t('prefix^[root]+suffix') },
    { format: 'underscores', label: l10n.t('Words with Underscores'), description: l10n.t('word_word') },
    { format: 'stems', label: l10n.t('Stems'), description: l10n.t('No affixes, for search indexes') },
    {
      format: 'tags',
      label: l10n.t('Syllable Tags'),
      description: l10n.t('One syllable a line, with beg, mid or end'),
    },
    { format: 'json', label: 'JSON', description: l10n.t("Each line's tokens, with their offsets") },
    { format: 'conllu', label: 'CoNLL-U', description: l10n.t('One word a line, for treebank tools') },
  ];
}

/** The commands that work on the selections, or else on the whole document. */
export function segmentingCommands(server: Server, languages: DocumentLanguages): EditorCommands {
  // The editor shows this progress only when the work is slow enough to notice.
  async function run<Name extends CommandName>(name: Name, argument: CommandArgument): Promise<CommandResults[Name]> {
    return window.withProgress({ location: ProgressLocation.Window, title: 'Tsheg' }, () =>
      server.execute(name, argument),
    );
  }

  async function copy(editor: TextEditor, format?: Format): Promise<void> {
    const whole = editor.selections.every(({ isEmpty }) => isEmpty);
    await env.clipboard.writeText(await run('segment', { ...selectionsOf(editor), format }));
    note(whole ? l10n.t('Copied the whole document') : l10n.t('Copied the selection'));
  }

  /** A corpus trains one language's model, so the writer chooses where the text has several. */
  async function chooseCorpus(editor: TextEditor): Promise<{ text: string; suffix: string } | undefined> {
    const argument = selectionsOf(editor);
    const corpora = [];
    await server.start();
    for (const { code, name } of languages.choicesFor(editor.document)) {
      const text = await run('segment', { ...argument, format: 'corpus', only: code });
      const sentences = text.split('\n').length - 1;
      const description = l10n.t('Sentences: {0}', sentences);
      if (sentences > 0) corpora.push({ label: name, description, text, sentences, suffix: `-${code}` });
    }
    if (corpora.length === 0) return void note(l10n.t('No sentences to export'));
    if (corpora.length === 1) return { ...corpora[0], suffix: '' };
    corpora.sort((a, b) => b.sentences - a.sentences);
    return window.showQuickPick(corpora, { placeHolder: l10n.t('A corpus has one language. Export which?') });
  }

  return {
    segmentAndCopy: (editor) => copy(editor),
    async copyAs(editor) {
      const offered = new Set(languages.of(editor.document).flatMap(({ formats }) => formats));
      const suitable = copyFormats().filter(({ format }) => offered.size === 0 || offered.has(format));
      const choice = await window.showQuickPick(suitable, {
        placeHolder: l10n.t('Copy as…'),
        matchOnDescription: true,
      });
      if (choice) await copy(editor, choice.format);
    },
    async segmentInPlace(editor) {
      if (!(await run('segmentInPlace', selectionsOf(editor)))) note(l10n.t('No words to separate'));
    },
    async segmentToNewDocument(editor) {
      const content = await run('segment', selectionsOf(editor));
      const document = await workspace.openTextDocument({ content, language: editor.document.languageId });
      await window.showTextDocument(document, ViewColumn.Active);
    },
    async removeHints(editor) {
      const removed = await run('removeHints', selectionsOf(editor));
      note(removed ? l10n.t('Removed the line-break hints') : l10n.t('No line-break hints to remove'));
    },
    async fixAll(editor) {
      const fixed = await run('fixAll', { ...selectionsOf(editor), ranges: [] });
      note(fixed ? l10n.t('Fixed the slips that have one sure fix') : l10n.t('No slip here has one sure fix'));
    },
    async exportCorpus(editor) {
      const corpus = await chooseCorpus(editor);
      if (!corpus) return;
      const { uri, isUntitled } = editor.document;
      const { dir, name } = posix.parse(uri.path);
      const target = await window.showSaveDialog({
        title: l10n.t('Export Training Corpus'),
        defaultUri: isUntitled ? undefined : uri.with({ path: posix.join(dir, `train-${name}${corpus.suffix}.txt`) }),
      });
      if (!target) return;
      await workspace.fs.writeFile(target, Buffer.from(corpus.text));
      note(l10n.t('Saved {0}', workspace.asRelativePath(target)));
    },
  };
}
