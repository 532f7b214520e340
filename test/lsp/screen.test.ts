import { beforeAll, expect, test } from 'vitest';
import { COUNTS, TOKEN_ODD, TOKEN_PUNCTUATION, WORDS, type Words } from '../../server/src/protocol';
import { EXTENSION, type Client, type ClientDocument } from './client';
import { GOING, openMarked, start, TEACHER } from './setup';

let client: Client;
beforeAll(async () => {
  client = await start(EXTENSION);
});

/** Each line's tokens, with the two colours as (even) and [odd]. */
function drawn(document: ClientDocument, { lines }: Words) {
  const texts = document.model.getText().split(/\r?\n/);
  return lines.map(({ line, tokens }) => {
    let result = '';
    for (let index = 0; index < tokens.length; index += 3) {
      const [from, length, flags] = tokens.slice(index, index + 3);
      const text = texts[line].slice(from, from + length);
      result += flags & TOKEN_PUNCTUATION ? text : flags & TOKEN_ODD ? `[${text}]` : `(${text})`;
    }
    return result;
  });
}

test('colours alternate and restart at each phrase, and other scripts get none', async () => {
  const document = client.open(`${TEACHER} ${TEACHER}\r\nOnly English.\r\n\r\n༢༠ད་རིས་`);
  document.show(document.range(0, Infinity));
  const phrase = '(ཁོ་)[སློབ་དཔོན་](ཨིན)།';
  expect(drawn(document, await document.words())).toEqual([phrase + phrase, '', '', '(༢༠)[ད་རིས་]']);
  document.change([{ range: document.range(0), text: 'ད་རིས་' }]);
  expect(drawn(document, await document.words())[0]).toBe(`(ད་རིས་)[ཁོ་](སློབ་དཔོན་)[ཨིན]།${phrase}`);
});

test('counts follow the words, for the document and the selections', async () => {
  const { document, ranges } = openMarked(client, `ང་སློབ་«གྲྭ་ནང་»འགྱོ་དོ། ‸«${TEACHER}»`);
  document.show(document.range(0, Infinity), ranges);
  expect(await document.counts()).toMatchObject({
    document: { words: 8, syllables: 10, sentences: 2 },
    selection: { words: 5, syllables: 6, sentences: 2 },
  });
  const own = client.received.filter(({ params }: any) => params.uri === document.uri).map(({ method }) => method);
  expect(own.slice(0, 2)).toEqual([WORDS, COUNTS]);
  document.change([{ text: '' }]);
  expect((await document.counts()).document.words).toBe(0);
  expect(drawn(document, await document.words())).toEqual(['']);
});

test('a fence typed above changes what Markdown counts far below', async () => {
  const document = client.open(`${TEACHER}\n\n`.repeat(600), undefined, 'markdown');
  document.show(document.range(0));
  expect((await document.counts()).document.words).toBe(1800);
  document.change([{ range: document.range(TEACHER.length + 1), text: '```' }]);
  expect((await document.counts()).document.words).toBe(3);
});

test.each([
  ['many lines', '\n'],
  ['one line', ' '],
])('%s: only the screen and the cursors are sent', async (_, gap) => {
  const text = (GOING + gap).repeat(5000);
  const document = client.open(text);
  document.show(document.range(0, gap === ' ' ? text.length : 500), [document.range(100_000)]);
  const spans = (await document.words()).lines.map(({ line, start, end }) =>
    [start, end].map((character) => document.model.offsetAt({ line, character })),
  );
  expect(spans.flat()).toEqual(spans.flat().sort((a, b) => a - b));
  for (const offset of [0, 400, 99_900, 100_000, 100_100]) {
    expect(spans.some(([start, end]) => start <= offset && offset <= end)).toBe(true);
  }
  expect(spans.reduce((sum, [start, end]) => sum + end - start, 0)).toBeLessThan(15_000);
  expect((await document.counts()).document.words).toBe(25_000);
});

test('the next unsure boundary goes round those that the screen shows', async () => {
  const syllables = 'ཀ ཁ ག ང ཆུ མི ལམ ལ ས རི ནང དོ བ པ མ ཤིང'.split(' ');
  const document = client.open(syllables.map((first) => syllables.join(`་${first}་`)).join('\n'));
  document.show(document.range(0, Infinity));
  const { lines } = await document.words();
  const unsure = lines.flatMap(({ line, unsure }) => unsure.map((character) => ({ line, character })));
  expect(unsure.length).toBeGreaterThan(1);
  for (const [index, at] of unsure.entries()) {
    const next = await document.run('nextUnsure', { ranges: [{ start: at, end: at }] });
    expect(next).toEqual(unsure[(index + 1) % unsure.length]);
  }
  expect(await client.open(GOING).run('nextUnsure')).toBeNull();
});
