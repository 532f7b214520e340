import { expect, test } from 'vitest';
import type { CodeAction, CompletionList, TextEdit } from 'vscode-languageserver';
import { jsonLines, output } from '../cli/run';
import { makeFolder, openMarked, start } from './setup';

const started = start({ home: makeFolder('ཛྷཱུ་གླིང་\n') });

async function listAt(marked: string) {
  const { document, ranges } = openMarked(await started, marked);
  return document.request<CompletionList | null>('completion', { position: ranges[0].start });
}

test('completions are those of `tsheg predict`, replace only the unfinished syllable, and take no key', async () => {
  const line = 'ཁོང་ལུ་ དཀའ་ང';
  const { items, isIncomplete } = (await listAt(`${line}‸`))!;
  const [{ candidates }] = jsonLines(await output('predict -f json', line));
  expect(isIncomplete).toBe(true);
  expect(items.toSorted((a, b) => a.sortText!.localeCompare(b.sortText!)).map(({ textEdit }) => textEdit)).toEqual(
    candidates.map(({ word }: any): TextEdit => ({
      range: { start: { line: 0, character: line.length - 1 }, end: { line: 0, character: line.length } },
      newText: word,
    })),
  );
  expect(items.filter((item) => item.commitCharacters ?? item.preselect)).toEqual([]);
});

test('the word list is offered', async () => {
  expect((await listAt('ང་ ཛྷ‸'))!.items[0].label).toBe('ཛྷཱུ་གླིང་');
});

test.each(['ང་ hello‸', 'ང་\nplain ‸', '‸ང་'])('there is no list in %j', async (marked) => {
  expect(await listAt(marked)).toBeNull();
});

test('a setting turns them off', async () => {
  (await started).notify('workspace/didChangeConfiguration', { settings: { tsheg: { suggestWords: false } } });
  expect(await listAt('ཁོང་ལུ་ དཀའ་‸')).toBeNull();
});

test("an impossible syllable's quick fixes come in the model's order", async () => {
  const { document, ranges } = openMarked(await started, 'ཁོ་ ཤེས་རིག་ལྷན་ཁབ‸ག་ནང་ལུ་ཡོདཔ་ཨིན།');
  const context = { diagnostics: [], only: ['quickfix'] };
  const actions = await document.request<CodeAction[]>('codeAction', { range: ranges[0], context });
  expect(actions).toHaveLength(5);
  expect(actions[0]).toMatchObject({ title: 'Change to ཁག', isPreferred: true });
});
