import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { READ_FILE, STATUS, WORDS as WORDS_MESSAGE, WRITE_FILE } from '../../server/src/protocol';
import { EXTENSION, uriOf } from './client';
import { GOING, listIn, makeFolder, openMarked, start, TEACHER, WORDS, writeList } from './setup';

const DIAGNOSTICS = 'textDocument/publishDiagnostics';

async function inWorkspace(words?: string) {
  const folder = makeFolder(words);
  return { folder, client: await start({ ...EXTENSION, folders: [uriOf(folder)] }) };
}

test('corrections take effect at once, and taking them back restores the list', async () => {
  const before = `\ufeff# Ours\r\n${WORDS.replaceAll('\n', '\r\n')}`;
  const { folder, client } = await inWorkspace(before);
  const { document, ranges } = openMarked(client, 'ང་སློབ་‸གྲྭ་ནང་འགྱོ་‸དོ།');
  await document.run('splitWord', { ranges: [ranges[0]] });
  expect(await document.run('segment')).toBe('ང་/སློབ་/གྲྭ་/ནང་/འགྱོ་/དོ།');
  await document.run('joinWords', { ranges: [ranges[1]] });
  expect(await document.run('segment')).toBe('ང་/སློབ་/གྲྭ་/ནང་/འགྱོ་དོ།');
  expect(readFileSync(listIn(folder), 'utf8')).not.toMatch(/[^\r]\n/);
  await client.run('takeBackCorrection');
  await client.run('takeBackCorrection');
  expect(await document.run('segment')).toBe('ང་/སློབ་གྲྭ་/ནང་/འགྱོ་/དོ།');
  expect(readFileSync(listIn(folder), 'utf8')).toBe(before);
  expect(document.version).toBe(1);
  await expect(client.run('takeBackCorrection')).rejects.toThrow('no correction');
});

test('with no workspace they go to the personal list', async () => {
  const home = makeFolder();
  const { document, ranges } = openMarked(await start({ home }), `«${GOING.slice(0, -1)}»།`);
  const { entries, wordList } = await document.run('joinWords', { ranges });
  expect([entries, wordList]).toEqual([['ང་སློབ་གྲྭ་ནང་འགྱོ་དོ་'], uriOf(listIn(home))]);
  expect(await (await start({ home })).open(GOING).run('segment')).toBe(GOING);
});

test('each folder of a workspace has its own list', async () => {
  const folders = [makeFolder('ཁོ་སློབ་དཔོན་ཨིན'), makeFolder('ཁོ སློབ དཔོན ཨིན')];
  const client = await start({ folders: folders.map(uriOf) });
  const texts = folders.map((folder) => client.open(TEACHER, uriOf(join(folder, 'a.txt'))).run('segment'));
  expect(await Promise.all(texts)).toEqual([TEACHER, 'ཁོ་/སློབ་/དཔོན་/ཨིན།']);
});

test('hand edits reload, also after the folder is made, removed and made again', async () => {
  const { folder, client } = await inWorkspace();
  const document = client.open('ཁོ་སློབ་དཔོན་ཨིན');
  document.show(document.range(0));
  await document.words();
  const hasWords = (count) => client.latest<any>(WORDS_MESSAGE, ({ lines }) => lines[0].tokens.length === count * 3);
  writeList(folder, 'ཁོ་སློབ་དཔོན་ཨིན');
  await hasWords(1);
  writeList(folder, 'ཁོ སློབ དཔོན ཨིན');
  await hasWords(4);
  rmSync(join(folder, '.tsheg'), { recursive: true });
  writeList(folder, 'ཁོ་སློབ དཔོན་ཨིན');
  await hasWords(2);
  writeList(folder, 'ཁོ་སློབ་དཔོན་ཨིན');
  await hasWords(1);
});

test('a bad line is reported where it stands, on disk and in the editor', async () => {
  const { folder, client } = await inWorkspace(`${WORDS}ཁོ་, ང་\n`);
  const uri = uriOf(listIn(folder));
  const reports = (...lines) =>
    client.latest<any>(DIAGNOSTICS, (got) => `${got.diagnostics.map((d) => d.range.start.line)}` === `${lines}`, uri);
  expect(await client.open(TEACHER).run('segment')).toBe('ཁོ་/སློབ་དཔོན་/ཨིན།');
  await reports(3);
  const list = client.open('oops\nཁོོ་\n12', uri);
  await reports(0, 2);
  list.close();
  await reports(3);
  writeList(folder, WORDS);
  await reports();
});

test('ten windows start together, and lose none of their entries', async () => {
  const folder = makeFolder();
  const letters = [...'ཀཁགངཅཆཇཉཏཐ'];
  await Promise.all(
    letters.map(async (letter) => {
      const client = await start({ folders: [uriOf(folder)] });
      const entry = async (kept) => {
        const word = `${letter}་${kept}་${GOING.slice(0, -1)}`;
        const { document, ranges } = openMarked(client, `«${word}»`);
        await document.run('joinWords', { ranges });
      };
      await entry('ཡ');
      await entry('ར');
      await client.run('takeBackCorrection');
      await client.stop();
    }),
  );
  const lines = readFileSync(listIn(folder), 'utf8').match(/^[^#\n].*/gm);
  expect(lines?.sort()).toEqual(letters.map((letter) => `${letter}་ཡ་${GOING.slice(0, -1)}་`));
});

test.each([
  ['a folder', (folder) => mkdirSync(listIn(folder), { recursive: true })],
  ['UTF-16', (folder) => writeList(folder, Buffer.from(`\ufeff${WORDS}`, 'utf16le'))],
  ['UTF-16 with no mark', (folder) => writeList(folder, Buffer.from('ང་\n', 'utf16le'))],
])('an unreadable list (%s) is a warning, and is not overwritten', async (_, spoil) => {
  const { folder, client } = await inWorkspace();
  spoil(folder);
  const { document, ranges } = openMarked(client, `«${GOING.slice(0, -1)}»`);
  expect(await document.run('segment')).toContain('/');
  expect((await client.latest<any>(STATUS, ({ state }) => state === 'warning')).message).toContain(listIn(folder));
  await expect(document.run('joinWords', { ranges })).rejects.toThrow('cannot be changed');
  rmSync(listIn(folder), { recursive: true });
  writeList(folder, WORDS);
  await client.latest<any>(STATUS, ({ state }) => state === 'ready');
});

test('a read-only list refuses changes and stays as it is', async () => {
  const { folder, client } = await inWorkspace(WORDS);
  const { document, ranges } = openMarked(client, 'ད་‸རིས་ ཁོ་‸སློབ་དཔོན་ཨིན།');
  await document.run('splitWord', { ranges: [ranges[0]] });
  const before = readFileSync(listIn(folder), 'utf8');
  chmodSync(listIn(folder), 0o444);
  await expect(document.run('joinWords', { ranges: [ranges[1]] })).rejects.toThrow(listIn(folder));
  await expect(client.run('takeBackCorrection')).rejects.toThrow('cannot be changed');
  expect(readFileSync(listIn(folder), 'utf8')).toBe(before);
  chmodSync(listIn(folder), 0o644);
  expect((await client.run('takeBackCorrection')).entries).toEqual(['ད་ རིས་']);
});

test('the list is made only when it is asked for', async () => {
  const { folder, client } = await inWorkspace();
  await client.open(GOING).run('segment');
  expect(existsSync(join(folder, '.tsheg'))).toBe(false);
  expect(await client.run('wordList')).toBe(uriOf(listIn(folder)));
  expect(readFileSync(listIn(folder), 'utf8')).toMatch(/^#/);
});

test('in a virtual workspace the client keeps the list', async () => {
  const client = await start({ ...EXTENSION, folders: ['memory://project'] });
  const files = { 'memory://project/.tsheg/words.txt': WORDS };
  client.connection.onRequest(READ_FILE, ({ uri }) => files[uri] ?? null);
  client.connection.onRequest(WRITE_FILE, ({ uri, text }) => void (files[uri] = text));
  const { document, ranges } = openMarked(client, 'ད་‸རིས་', 'memory://project/a.txt');
  await document.run('splitWord', { ranges });
  expect(await document.run('segment')).toBe('ད་/རིས་');
  expect(Object.values(files)).toEqual([`${WORDS}ད་ རིས་\n`]);
});
