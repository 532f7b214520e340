import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LSPErrorCodes } from 'vscode-languageserver';
import { MAX_LINE_LENGTH } from '../../server/src/features/limits';
import { COUNTS, STATUS } from '../../server/src/protocol';
import { EXTENSION } from './client';
import { GOING, makeFolder, start, TEACHER } from './setup';

const LONG = `${GOING}\n`.repeat(50_000);

function spoiledModel(spoil: (folder: string) => void, name = 'dzongkha') {
  const folder = makeFolder();
  cpSync(`models/${name}`, folder, { recursive: true });
  spoil(folder);
  return folder;
}

test.each([
  ['missing', (folder) => rmSync(join(folder, 'model.onnx'))],
  ['damaged', (folder) => writeFileSync(join(folder, 'model.onnx'), 'not a network')],
  [
    'mismatched',
    (folder) => {
      const card = JSON.parse(readFileSync(join(folder, 'card.json'), 'utf8'));
      writeFileSync(join(folder, 'card.json'), JSON.stringify({ ...card, language: 'xx' }));
    },
  ],
])('a %s model is named in the status and the log, without the text', async (_, spoil) => {
  const model = spoiledModel(spoil);
  const client = await start({ options: { customMessages: true, model } });
  const document = client.open(GOING);
  document.show(document.range(0));
  expect((await client.latest<any>(STATUS, ({ state }) => state === 'error')).message).toContain(model);
  expect(await document.at('selectionRange', { line: 0, character: 0 })).toBeNull();
  await expect(document.run('segment')).rejects.toThrow(model);
  expect(client.all('window/logMessage')).toMatchObject([{ message: expect.stringContaining(model) }]);
  expect(JSON.stringify(client.received)).not.toMatch(/\p{Script=Tibetan}/u);
});

test.each(['models/dzongkha', '~/models/dzongkha'])(
  'the model %s is not taken from the open project',
  async (model) => {
    const home = makeFolder();
    const client = await start({ home, options: { model } });
    await expect(client.open(GOING).run('segment')).rejects.toThrow(join(home, 'models', 'dzongkha'));
  },
);

test("one language's damaged model troubles only the documents that need it", async () => {
  const model = spoiledModel((folder) => rmSync(join(folder, 'model.onnx')), 'tibetan');
  const client = await start({ options: { customMessages: true, model } });
  const [tibetan, dzongkha] = ['ཁོང་ཚོས་ལས་ཀ་བྱེད་ཀྱི་ཡོད་པ་རེད། ང་ཚོ་ལ་ཡིན།', GOING].map((text) => client.open(text));
  for (const document of [tibetan, dzongkha]) document.show(document.range(0));
  await client.latest<any>(STATUS, ({ state }) => state === 'error', tibetan.uri);
  expect((await dzongkha.counts()).document.words).toBe(5);
  expect(client.all<any>(STATUS).filter(({ state, uri }) => state !== 'ready' && uri !== tibetan.uri)).toEqual([]);
  tibetan.change([{ text: GOING }]);
  await client.latest<any>(STATUS, ({ state }) => state === 'ready', tibetan.uri);
});

test('another editor is told once of a missing model, and only for a text that needs it', async () => {
  const client = await start({ options: { model: join(makeFolder(), 'missing') } });
  await client.open('English').at('selectionRange', { line: 0, character: 0 });
  expect(client.received).toEqual([]);
  for (const text of [GOING, TEACHER]) await client.open(text).at('references', { line: 0, character: 0 });
  expect(client.all('window/showMessage')).toHaveLength(1);
});

test('CUDA that will not load is mentioned once, and the CPU finds the words', async () => {
  const client = await start({ options: { customMessages: true, provider: 'cuda', cudaRuntime: makeFolder() } });
  for (let time = 0; time < 2; time++) expect(await client.open(TEACHER).run('segment')).toBe('ཁོ་/སློབ་དཔོན་/ཨིན།');
  expect(client.all('window/showMessage')).toMatchObject([{ message: expect.stringContaining('CUDA') }]);
});

test('no edit lands in a document that changed before, during or after the command', async () => {
  const client = await start(EXTENSION);
  const modified = { code: LSPErrorCodes.ContentModified };
  const type = (document) => document.change([{ range: document.range(0), text: 'ད' }]);

  const short = client.open(GOING);
  type(short);
  await expect(short.run('segmentInPlace', { version: 1 })).rejects.toMatchObject(modified);

  const long = client.open(LONG);
  const working = long.run('segmentInPlace');
  type(long);
  await expect(working).rejects.toThrow('changed');
  expect(long.model.getText()).toBe(`ད${LONG}`);

  client.beforeEdit = () => type(short);
  await expect(short.run('segmentInPlace')).rejects.toThrow('refused');
  expect(short.model.getText()).toBe(`དད${GOING}`);
});

test('closing a document drops its count, and another is served meanwhile', async () => {
  const client = await start(EXTENSION);
  const long = client.open(LONG.repeat(4));
  long.show(long.range(0));
  long.close();
  const other = client.open(LONG);
  other.show(other.range(0));
  await other.words();
  expect(client.all(COUNTS)).toEqual([]);
  await other.counts();
  expect(client.all<any>(COUNTS).map(({ uri }) => uri)).toEqual([other.uri]);
});

test('a line past the limit is refused until it is broken', async () => {
  const client = await start(EXTENSION);
  const document = client.open(GOING + 'a '.repeat(MAX_LINE_LENGTH / 2));
  document.show(document.range(0));
  expect((await client.latest<any>(STATUS, ({ state }) => state === 'error', document.uri)).message).toContain('limit');
  await expect(document.run('segment')).rejects.toThrow('limit');
  expect(await client.open(TEACHER).run('segment')).toContain('/');
  document.change([{ range: document.range(GOING.length), text: '\n' }]);
  await client.latest<any>(STATUS, ({ state }) => state === 'ready', document.uri);
  expect((await document.words()).lines[0].tokens).toHaveLength(18);
  await client.stop();
});

test('it exits cleanly when asked to', async () => {
  const client = await start();
  await client.open(GOING).run('segment');
  await client.connection.sendRequest('shutdown');
  void client.connection.sendNotification('exit');
  expect(await once(client.process, 'exit')).toEqual([0, null]);
});

test('it does not outlive an editor that has gone', async () => {
  const client = await start();
  client.process.stdin.end();
  expect(await once(client.process, 'exit')).toEqual([1, null]);
});
