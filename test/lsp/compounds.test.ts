import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { EXTENSION, type Client } from './client';
import { listIn, makeFolder, openMarked, start } from './setup';

/** Settles the language of the line below it. */
const NEPALI = 'यो नेपाली हो र राम्रो छ।\n';

let client: Client;
let home: string;
beforeAll(async () => {
  client = await start({ ...EXTENSION, home: (home = makeFolder()) });
});

const open = (marked: string) => openMarked(client, NEPALI + marked);

async function after(command: 'splitCompound' | 'joinCompound', marked: string, reading?: string) {
  const { document, ranges } = open(marked);
  await document.run(command, { ranges, reading });
  return document.model.getText().slice(NEPALI.length);
}

async function hover(marked: string) {
  const { document, ranges } = open(marked);
  return (await document.at<any>('hover', ranges[0].start))?.contents.value;
}

test("a hover has a compound's parts, and a simple word has none", async () => {
  expect(await hover('किसान‸हरूलाई')).toBe('किसान + हरू + लाई');
  expect(await hover('कि‸ताब')).toBeUndefined();
});

test('a name in Latin letters is split and joined, but takes no correction', async () => {
  expect(await hover('B‸BCले')).toBe('BBC + ले');
  expect(await after('splitCompound', 'आज २०७५‸मा')).toBe('आज २०७५+मा');
  expect(await after('joinCompound', 'आज BBC+‸ले')).toBe('आज BBCले');
  const { document, ranges } = open('BBC‸ले');
  await expect(document.run('correctCompound', { ranges })).rejects.toThrow('digits or Latin letters');
});

test('Split Compound puts the parts in place of the word, or the reading that was chosen', async () => {
  expect(await after('splitCompound', '"किसानहरूलाई‸" भन')).toBe('"किसान+हरू+लाई" भन');
  expect(await after('splitCompound', 'आज« घरमा »बस')).toBe('आज घर+मा बस');
  expect(await after('splitCompound', 'किसान‸हरूलाई', 'किसान+हरूलाई')).toBe('किसान+हरूलाई');
});

test.each([
  ['आज किसान+ह‸रू+लाई भन', 'आज किसानहरूलाई भन'],
  ['आज घर‸ मा बस', 'आज घरमा बस'],
  ['आज घर ‸मा बस', 'आज घरमा बस'],
  ['आज भु«टान ई» खाना', 'आज भुटानी खाना'],
  ['आज «किसान हरू लाई »भन', 'आज किसानहरूलाई भन'],
])('Join into Compound on %s', async (marked, joined) => expect(await after('joinCompound', marked)).toBe(joined));

test.each([
  ['joinCompound', 'घर+‸', 'Part 2 is empty'],
  ['joinCompound', '«घर in»', 'Part 2 is not in the letters of Nepali'],
  ['joinCompound', '«घर\nमा»', 'on one line'],
  ['joinCompound', 'घ‸र।', 'between two parts'],
  ['splitCompound', '«घरमा बस»', 'Select one word'],
  ['splitCompound', '‸म', 'no parts'],
  ['splitCompound', 'यह लड़‸का नहीं है', 'Nepali word'],
] as const)('%s on %s says why not', (command, marked, cause) => expect(after(command, marked)).rejects.toThrow(cause));

test('a word that reads as simple can still be split, with a choice of readings', async () => {
  const { document, ranges } = open('बिरा‸लो');
  const readings = await document.run('compoundReadings', { ranges, kind: 'split' });
  expect(readings.length).toBeGreaterThan(1);
  for (const { text } of readings) expect(text).toMatch(/^.+\+.+$/u);
});

test('Segment and Copy marks the parts', async () => {
  const { document, ranges } = open('«किसानहरू घरमा छन्।»');
  expect(await document.run('segment', { ranges })).toBe('किसान+हरू घर+मा छन्।');
});

test.each([
  ['किसा‸नहरू घरमा', false],
  ['किसानहरू ‸घरमा', true],
  ['किसा‸न+हरू', true],
  ['किसा«नहरू घर»मा', true],
])('at %s, a join is offered: %s', async (marked, isOffered) => {
  const { document, ranges } = open(marked);
  const actions = await document.request<any[]>('codeAction', { range: ranges[0], context: {} });
  expect(actions.some(({ title }) => title.startsWith('Join into Compound'))).toBe(isOffered);
});

test('the code actions edit the word, or correct it through the word list until that is taken back', async () => {
  const { document, ranges } = open('बजारमा‸ पनि');
  const actions = await document.request<any[]>('codeAction', { range: ranges[0], context: {} });
  const titled = (title: string) => actions.find((action) => action.title === title);
  expect(titled('Split Compound: बजार+मा').edit.documentChanges[0].edits[0].newText).toBe('बजार+मा');
  expect(titled('Join into Compound: बजारमापनि')).toBeDefined();
  await client.run('correctCompound', titled('Always Leave Whole').command.arguments[0]);
  expect(await hover('बजा‸रमा')).toBeUndefined();
  await client.run('takeBackCorrection');
  expect(await hover('बजा‸रमा')).toBe('बजार + मा');
  await document.run('correctCompound', { ranges, reading: 'बज + आर + मा' });
  expect(readFileSync(listIn(home), 'utf8')).toContain('बजारमा = बज+आर+मा\n');
  expect(await hover('बजा‸रमा')).toBe('बज + आर + मा');
  await expect(document.run('correctCompound', { ranges, reading: 'बजार' })).rejects.toThrow('with + between');
});
