import { beforeAll, describe, expect, test } from 'vitest';
import type { Client } from './client';
import { GOING, openMarked, start, TEACHER } from './setup';

const DIAGNOSTICS = 'textDocument/publishDiagnostics';

// This client has no capabilities, no options and no settings.
let client: Client;
beforeAll(async () => {
  client = await start();
});

describe('selection ranges', () => {
  test.each([
    ['ད་རིས་ ང་སློབ་‸གྲྭ་ནང་འགྱོ་དོ། ཁོ།', ['སློབ་གྲྭ་', 'ང་སློབ་གྲྭ་ནང་འགྱོ་དོ', 'ད་རིས་ ང་སློབ་གྲྭ་ནང་འགྱོ་དོ།']],
    ['😀\r\nཁོ་སློབ་དཔོན་ཨིན‸།\r\n', ['ཨིན', 'ཁོ་སློབ་དཔོན་ཨིན', TEACHER]],
    ['‸ད་རིས་', ['ད་རིས་']],
    ['ད་རིས་ Eng‸lish', []],
    ['ད་རིས་‸English', []],
  ])('%s', async (marked, expected) => {
    const { document, ranges } = openMarked(client, marked);
    const texts = [];
    for (let link = (await document.at<any>('selectionRange', ranges[0].start))?.[0]; link; link = link.parent) {
      texts.push(document.model.getText(link.range));
    }
    expect(texts).toEqual(expected);
  });
});

test.each(['references', 'documentHighlight'])('%s finds whole words, however they are typed', async (method) => {
  const { document, ranges } = openMarked(client, `«ད་རིས་» ${GOING}\n«ད་རིིས»། «ད༌རིས་»`);
  const found = await document.at<any[]>(method, ranges[0].start);
  expect(found.map(({ range }) => range)).toEqual(ranges);
});

test('a syllable inside a longer word is no occurrence', async () => {
  const { document, ranges } = openMarked(client, `«སློབ»། ${GOING} ${TEACHER}`);
  expect(await document.at('references', ranges[0].start)).toEqual([{ uri: document.uri, range: ranges[0] }]);
});

describe('commands', () => {
  test.each([
    [`${GOING} ${TEACHER}\r\n`, 'ང་/སློབ་གྲྭ་/ནང་/འགྱོ་/དོ། ཁོ་/སློབ་དཔོན་/ཨིན།\r\n'],
    ['ང་«སློབ་གྲྭ་ནང་»འགྱོ་དོ། ‸ཁོ་སློབ་«དཔོན་ཨིན།»', 'སློབ་གྲྭ་/ནང་\nདཔོན་/ཨིན།'],
    ['', ''],
  ])('segment %s', async (marked, expected) => {
    const { document, ranges } = openMarked(client, marked);
    expect(await document.run('segment', { ranges: ranges.toReversed() })).toBe(expected);
  });

  test('with no argument, they take the document last used', async () => {
    const document = client.open(TEACHER);
    expect(await client.run('segmentInPlace')).toBe(true);
    expect(document.model.getText()).toBe('ཁོ་/སློབ་དཔོན་/ཨིན།');
    expect(await client.run('segmentInPlace')).toBe(false);
  });

  test.each([
    [`[${TEACHER}](${TEACHER}) \`${TEACHER}\``, `[ཁོ་/སློབ་དཔོན་/ཨིན།](${TEACHER}) \`${TEACHER}\``],
    [`${GOING} \`«${TEACHER}»\``, `${GOING} \`ཁོ་/སློབ་དཔོན་/ཨིན།\``],
  ])(
    'in Markdown, separators go into a link target or code only where that alone is selected',
    async (marked, expected) => {
      const { document, ranges } = openMarked(client, marked, undefined, 'markdown');
      const copied = await document.run('segment', { ranges });
      await document.run('segmentInPlace', { ranges });
      expect(document.model.getText()).toBe(expected);
      expect(copied).toBe(marked.includes('«') ? 'ཁོ་/སློབ་དཔོན་/ཨིན།' : expected);
    },
  );

  test.each([
    [{ ranges: 5 }, 'argument.ranges must be'],
    [{ format: 'zz' }, 'argument.format must be one of: separators, tags'],
  ])('%j is refused by name', async (argument: any, message) => {
    await expect(client.open(GOING).run('segment', argument)).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining(message),
    });
  });

  test('a great many separators land where the copied text has them', async () => {
    const document = client.open(`${GOING} ${TEACHER}\r\n`.repeat(800));
    const copied = await document.run('segment');
    await document.run('segmentInPlace');
    expect(document.model.getText()).toBe(copied);
  });

  test('line-break hints can be removed again', async () => {
    const hinted = await client.open(GOING).run('segment', { format: 'hints' });
    expect(hinted).not.toBe(GOING);
    const document = client.open(hinted);
    await document.run('removeHints');
    expect(document.model.getText()).toBe(GOING);
  });

  test('a corpus leaves out Markdown', async () => {
    const document = client.open(`# ${TEACHER}\n\n\`${GOING}\``, undefined, 'markdown');
    expect(await document.run('segment', { format: 'corpus' })).toBe('ཁོ་ སློབ་དཔོན་ ཨིན །\n');
  });

  test('statistics leave out Markdown, and lead to occurrences', async () => {
    const document = client.open(`# ${TEACHER}\n\n**${TEACHER}** \`${GOING}\``, undefined, 'markdown');
    const { counts, distinctWords, sentenceLengths, frequencies } = await document.run('statistics');
    expect([counts.words, distinctWords, sentenceLengths]).toEqual([6, 3, [0, 0, 0, 2]]);
    expect(await document.run('occurrences', { word: frequencies[0].word })).toHaveLength(2);
  });

  test('bad arguments get a reason', async () => {
    const document = client.open(GOING);
    await expect(document.run('joinWords')).rejects.toThrow('needs a range');
    await expect(client.run('segment', { uri: 'untitled:closed' })).rejects.toThrow('Open a document');
  });
});

describe('typing slips', () => {
  const actionsAt = (document, range, context = {}) =>
    document.request('codeAction', { range, context: { diagnostics: [], ...context } });

  test('are reported, fixed, and then no longer reported', async () => {
    const { document, ranges } = openMarked(client, `${GOING}\r\n«ཁོོ»་སློབ་དཔོན་ཨིན།`);
    const { diagnostics } = await client.latest<any>(DIAGNOSTICS, () => true, document.uri);
    expect(diagnostics).toMatchObject([{ range: ranges[0], code: 'doubled-sign' }]);
    client.applyEdit((await actionsAt(document, ranges[0], { only: ['quickfix'] }))[0]);
    expect(document.model.getText()).toBe(`${GOING}\r\n${TEACHER}`);
    await client.latest<any>(DIAGNOSTICS, (latest) => latest.diagnostics.length === 0, document.uri);
  });

  test('the command fixAll keeps to its ranges', async () => {
    const slipped = 'ཁོོ་སློབ་་དཔོན་ཨིན།\n';
    const document = client.open(slipped.repeat(2));
    await document.run('fixAll', { ranges: [document.range(slipped.length, 2 * slipped.length)] });
    expect(document.model.getText()).toBe(`${slipped}${TEACHER}\n`);
  });

  test('Fix All reaches past the slips that are shown', async () => {
    const document = client.open('ཁོོ་སློབ་་དཔོན་ཨིན།\n'.repeat(1200));
    expect((await client.latest<any>(DIAGNOSTICS, () => true, document.uri)).diagnostics).toHaveLength(1000);
    client.applyEdit((await actionsAt(document, document.range(0), { only: ['source.fixAll'] }))[0]);
    expect(document.model.getText()).toBe(`${TEACHER}\n`.repeat(1200));
  });

  test.each([
    ['ཁོ་སློབ་‸དཔོན་ཨིན།', 1, ['Join Words', 'Split Word Here']],
    ['ཁོ་སློབ་‸དཔོན་ཨིན།', 2, []],
    ['«ཁོ་སློབ་དཔོན་»ཨིན།', 2, ['Join Words', 'Segment in Place']],
    ['ཁོ་ Eng‸lish', 1, []],
  ])('code actions at %s, trigger %i', async (marked, triggerKind, titles) => {
    const { document, ranges } = openMarked(client, marked);
    expect((await actionsAt(document, ranges[0], { triggerKind })).map(({ title }) => title)).toEqual(titles);
  });
});

test('text in other scripts gets nothing', async () => {
  const english = client.open('Plain  words.. and more words');
  for (const method of ['selectionRange', 'references', 'documentHighlight']) {
    expect(await english.at(method, { line: 0, character: 2 })).toBeNull();
  }
  expect(await english.request('codeAction', { range: english.range(0, 5), context: { diagnostics: [] } })).toBeNull();
  await client.latest(DIAGNOSTICS, () => true, client.open(GOING).uri);
  expect(JSON.stringify(client.received)).not.toContain(`"${english.uri}"`);
  expect(client.received.filter(({ method }) => method.startsWith('tsheg/'))).toEqual([]);
});

test.each(['pushed', 'pulled'])('settings are %s', async (way) => {
  const own = await start({ capabilities: { workspace: { configuration: way === 'pulled' } } });
  const document = own.open('ཁོོ་སློབ་དཔོན་ཨིན།');
  await own.latest<any>(DIAGNOSTICS, ({ diagnostics }) => diagnostics.length === 1);
  const tsheg = { separator: '|', checkTyping: false, model: 'nowhere' };
  own.connection.onRequest('workspace/configuration', () => [tsheg]);
  own.notify('workspace/didChangeConfiguration', { settings: way === 'pushed' ? { tsheg } : null });
  expect(await document.run('segment')).toBe('ཁོོ་|སློབ་དཔོན་|ཨིན།');
  await own.latest<any>(DIAGNOSTICS, ({ diagnostics }) => diagnostics.length === 0);
});
