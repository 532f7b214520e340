import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { Client, type ClientOptions } from './client';

/** Fixes the words of the sentences below, so that these tests do not depend on a model's choices. */
export const WORDS = ['ང་ སློབ་གྲྭ་ ནང་ འགྱོ་ དོ', 'ཁོ་ སློབ་དཔོན་ ཨིན', 'ད་རིས་'].join('\n') + '\n';
export const GOING = 'ང་སློབ་གྲྭ་ནང་འགྱོ་དོ།';
export const TEACHER = 'ཁོ་སློབ་དཔོན་ཨིན།';

const clients: Client[] = [];
const folders: string[] = [];

afterAll(async () => {
  await Promise.all(clients.map((client) => client.stop()));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export const listIn = (folder: string) => join(folder, '.tsheg', 'words.txt');

export function writeList(folder: string, content: string | Buffer) {
  mkdirSync(dirname(listIn(folder)), { recursive: true });
  writeFileSync(listIn(folder), content);
}

export function makeFolder(words?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'tsheg-lsp-'));
  folders.push(folder);
  if (words) writeList(folder, words);
  return folder;
}

export async function start(options: Partial<ClientOptions> = {}) {
  const client = new Client({ ...options, home: options.home ?? makeFolder(WORDS) });
  clients.push(client);
  await client.initialized;
  return client;
}

/** Opens a text in which ‸ marks a cursor and «» a selection. */
export function openMarked(client: Client, marked: string, uri?: string, languageId?: string) {
  const unmark = (text: string) => text.replace(/[‸«»]/g, '');
  const document = client.open(unmark(marked), uri, languageId);
  const ranges = [...marked.matchAll(/‸|«[^»]*»/g)].map(({ index, 0: found }) => {
    const from = unmark(marked.slice(0, index)).length;
    return document.range(from, from + unmark(found).length);
  });
  return { document, ranges };
}
