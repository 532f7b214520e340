import { beforeAll, describe, expect, test } from 'vitest';
import { LANGUAGE, SEMANTIC_TOKEN_TYPES, STATUS, TOKEN_FUSED, WORDS } from '../../server/src/protocol';
import { EXTENSION, type Client } from './client';
import { makeFolder, openMarked, start } from './setup';

const DIAGNOSTICS = 'textDocument/publishDiagnostics';
const DZONGKHA = 'ང་བཅས་ཀྱི་སློབ་ཕྲུག་ཚུ་ལུ་དཔེ་དེབ་འདི་བྱིན་ནི་ཨིན་པས། ཁོང་གིས་ལཱ་འབད་དོ་ཡོདཔ་ཨིན།';
const TIBETAN = 'ང་ཚོས་རྒྱལ་པོའི་ཁང་པ་ལ་ཕྱིན་པ་ཡིན། ཁོང་ཚོས་ལས་ཀ་བྱེད་ཀྱི་ཡོད་པ་རེད།';
const BURMESE = 'ကျောင်းသားများသည် ကျောင်းသားကို တွေ့သည်။';
const ZAWGYI = 'ျမန္မာစာကို ေလ့လာေနပါတယ္။';
const NEPALI = 'हामी आज विद्यालयमा गएका छौं र उनीहरू पनि त्यहाँ आएका छन्।';
const HINDI = 'हम आज विद्यालय में गए हैं और वे भी वहाँ नहीं आए हैं।';

let client: Client;
beforeAll(async () => {
  client = await start({ ...EXTENSION, home: makeFolder() });
});

function shown(text: string) {
  const document = client.open(text);
  document.show(document.range(0, Infinity));
  return document;
}

const configure = (tsheg: object) => client.notify('workspace/didChangeConfiguration', { settings: { tsheg } });
const languagesOf = ({ lines }) => lines.map(({ language }) => language);

test('each line has its language, and an undecided one follows the line above as that changes', async () => {
  const document = shown([DZONGKHA, 'ང', TIBETAN, 'ང', 'English', BURMESE, NEPALI, HINDI].join('\n'));
  expect(languagesOf(await document.words())).toEqual(['dz', 'dz', 'bo', 'bo', undefined, 'my', 'ne', undefined]);
  expect((await document.counts()).languages.sort()).toEqual(['bo', 'dz', 'my', 'ne']);
  document.change([{ range: document.range(0, DZONGKHA.length), text: TIBETAN }]);
  expect(languagesOf(await document.words()).slice(0, 2)).toEqual(['bo', 'bo']);
});

test('Hindi is left alone, until the writer says that it is Nepali', async () => {
  const document = shown(`${HINDI} हैैं`);
  const position = { line: 0, character: 8 };
  expect((await document.words()).lines[0].tokens).toEqual([]);
  expect((await document.counts()).languages).toEqual([]);
  for (const method of ['selectionRange', 'references', 'hover'])
    expect(await document.at(method, position)).toBeNull();
  expect(await document.request('codeAction', { range: document.range(6, 14), context: {} })).toEqual([]);
  expect([await document.run('segment'), await document.run('fixAll')]).toEqual([document.model.getText(), false]);
  for (const language of ['ne', undefined]) {
    client.notify(LANGUAGE, { uri: document.uri, language });
    await client.latest<any>(WORDS, ({ lines }) => lines[0].language === language, document.uri);
  }
});

test('Zawgyi is named, where it stands, and gets no words', async () => {
  const { document, ranges } = openMarked(client, `${BURMESE}\n«${ZAWGYI}»`);
  const { message } = await client.latest<any>(STATUS, ({ state }) => state === 'warning', document.uri);
  expect(message).toContain('Zawgyi');
  expect(client.all('window/showMessage')).toMatchObject([{ message: expect.stringContaining(message) }]);
  const { diagnostics } = await client.latest<any>(DIAGNOSTICS, () => true, document.uri);
  expect(diagnostics).toMatchObject([{ range: ranges[0], message }]);
  await expect(document.run('segment')).rejects.toThrow(`Line 2: ${message}`);
  expect(await document.run('segment', { ranges: [document.range(0, BURMESE.length)] })).toContain('/');
  document.change([{ range: ranges[0], text: '' }]);
  await client.latest<any>(STATUS, ({ state }) => state === 'ready', document.uri);
});

test('a fused particle is a word that can be joined to its host, and split off again', async () => {
  const document = shown(TIBETAN);
  const at = TIBETAN.indexOf('འི');
  const { tokens, remains } = (await document.words()).lines[0];
  const fused = tokens.filter((_, index) => index % 3 === 0 && tokens[index + 2] & TOKEN_FUSED);
  expect(remains?.[fused.indexOf(at)]).toBe('་');
  const ranges = [document.range(at)];
  expect((await document.run('joinWords', { ranges })).entries).toEqual(['རྒྱལ་པོའི་']);
  expect(await document.run('segment')).toContain('/རྒྱལ་པོའི་/');
  expect((await document.run('splitWord', { ranges })).entries).toEqual(['རྒྱལ་པོ+འི་']);
  expect(await document.run('segment')).toContain('/རྒྱལ་པོ/འི་/');
});

describe('tags', () => {
  async function coloured(text: string) {
    const document = client.open(text);
    const { data } = await document.request<any>('semanticTokens/range', { range: document.range(0, Infinity) });
    const tokens: string[] = [];
    for (let index = 0, start = 0; index < data.length; index += 5) {
      start += data[index + 1];
      tokens.push(`${text.slice(start, start + data[index + 2])} ${SEMANTIC_TOKEN_TYPES[data[index + 3]]}`);
    }
    return tokens;
  }

  test('colour parts of speech and affixes, each only when asked', async () => {
    configure({ colourPartsOfSpeech: true });
    expect(await coloured(TIBETAN)).toEqual(expect.arrayContaining(['རྒྱལ་པོ noun', 'འི་ particle']));
    expect([await coloured(BURMESE), await coloured(DZONGKHA)]).toEqual([[], []]);
    configure({ dimAffixes: true });
    expect([await coloured(TIBETAN), await coloured(BURMESE)]).toEqual([[], expect.arrayContaining(['များ affix'])]);
  });

  test.each([
    [TIBETAN.replace('རྒྱལ་པོ', '«$&»'), /^རྒྱལ་པོ — .*noun/i],
    [BURMESE.replace('ကျောင်းသားများ', '«$&»'), /root.*\nများ — .*suffix/i],
  ])('are in the hover of %s', async (marked, expected) => {
    const { document, ranges } = openMarked(client, marked);
    const contents = { kind: 'plaintext', value: expect.stringMatching(expected) };
    expect(await document.at('hover', ranges[0].start)).toEqual({ contents, range: ranges[0] });
  });

  test('reach the copied text', async () => {
    expect(await client.open(BURMESE).run('segment', { format: 'affixes' })).toContain(']+များ');
    expect(await client.open(TIBETAN).run('segment', { format: 'conllu' })).toMatch(/རྒྱལ་པོ\t_\tNOUN/);
  });

  test.each([
    [false, 1],
    [true, 2],
  ])('with matchByStem %s, a word has %i occurrences', async (matchByStem, count) => {
    configure({ matchByStem });
    const document = client.open(BURMESE);
    expect(await document.at('references', { line: 0, character: 0 })).toHaveLength(count);
    const [commonest] = (await document.run('statistics')).frequencies;
    expect(commonest.count).toBe(count);
    expect(await document.run('occurrences', { word: commonest.word })).toHaveLength(count);
  });
});

test.each([
  [BURMESE, 1],
  [TIBETAN, 7],
])('a selection of %s that starts among the signs of a letter is copied whole', async (text, start) => {
  const document = client.open(text);
  const copied = await document.run('segment', { format: 'affixes', ranges: [document.range(start, text.length)] });
  expect(copied.replace(/[[\]+^_]/g, '')).toBe(text.slice(start).replaceAll(' ', ''));
});

test('a word is the same where a particle has taken its last letter', async () => {
  const own = await start({ home: makeFolder('མཐ+ས་\nམཐའ་\n') });
  const document = own.open('མཐས་ མཐའ་');
  own.notify(LANGUAGE, { uri: document.uri, language: 'bo' });
  for (const character of [0, 6]) expect(await document.at('references', { line: 0, character })).toHaveLength(2);
});
