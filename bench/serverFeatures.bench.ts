import type { Range } from 'vscode-languageserver';
import { formatsFor } from '../server/src/features/formats';
import { LANGUAGES } from '../server/src/languages';
import type { Language } from '../server/src/languages/language';
import { protocolFormat } from '../server/src/lsp/commandArgument';
import { TOKEN_WORD, type Settings } from '../server/src/protocol';
import type { BenchContext, BenchGroup, Table } from './group';
import { percentile, timeRuns } from './measure';
import { withSession, type Session } from './session';

const RUNS = 3;

interface Feature {
  name: string;
  settings?: Partial<Settings>;
  /** `words` are two that touch, in the middle of the document. */
  use(session: Session, words: Range): Promise<unknown>;
}

const atWord = (name: string, method: string): Feature => ({
  name,
  use: ({ document }, { start }) => document.at(method, start),
});
const OCCURRENCES = atWord('Find All References', 'references');
const STATISTICS: Feature = { name: 'Statistics', use: ({ document }) => document.run('statistics') };

const JOIN: Feature = {
  name: 'Join Words and take it back, each until the new words come',
  async use({ client, document }, words) {
    for (const name of ['joinWords', 'takeBackCorrection'] as const) {
      client.received.length = 0;
      await document.run(name, { ranges: [words] });
      await document.words();
    }
  },
};

const COMMON: Feature[] = [
  atWord('Word, phrase and sentence', 'selectionRange'),
  atWord("A word's other occurrences", 'documentHighlight'),
  OCCURRENCES,
  atWord('Hover', 'hover'),
  { name: 'Code actions', use: ({ document }, range) => document.request('codeAction', { range, context: {} }) },
  { name: 'Next unsure boundary', use: ({ document }, range) => document.run('nextUnsure', { ranges: [range] }) },
  STATISTICS,
  { name: 'Typing slips and Fix All', use: ({ document }) => document.run('fixAll') },
  { name: 'Remove hints', use: ({ document }) => document.run('removeHints') },
  { name: 'Keystroke to counts', use: (session) => session.type(' ').then(() => session.document.counts()) },
];

function featuresOf(language: Language): Feature[] {
  const copies = formatsFor(language).map(protocolFormat);
  const colours: Feature = {
    name: 'Semantic tokens of the screen',
    settings: { colourPartsOfSpeech: true, dimAffixes: true },
    use: ({ document, screen }) => document.request('semanticTokens/range', { range: screen }),
  };
  const byStem = [OCCURRENCES, STATISTICS].map((feature): Feature => ({
    ...feature,
    name: `${feature.name} by stem`,
    settings: { matchByStem: true },
  }));
  return [
    ...copies.map((format): Feature => ({
      name: `Copy as ${format}`,
      use: ({ document }) => document.run('segment', { format }),
    })),
    ...(language.loadTagger ? [colours] : []),
    ...(language.labels?.includes('role') ? byStem : []),
    ...COMMON,
    ...(language.script.spaced ? [] : [JOIN]),
  ];
}

async function twoWords({ document }: Session, { script }: Language): Promise<Range> {
  for (const { line, tokens } of (await document.words()).lines) {
    for (let at = 0; at + 3 < tokens.length; at += 3) {
      const [start, length, flags, next, nextLength, nextFlags] = tokens.slice(at, at + 6);
      if (!(flags & nextFlags & TOKEN_WORD) || (start + length < next && !script.spaced)) continue;
      return { start: { line, character: start }, end: { line, character: next + nextLength } };
    }
  }
  throw new Error('The text has no two words in a row.');
}

async function timeFeatures(session: Session, language: Language, text: string): Promise<number[]> {
  await session.open(text);
  await session.document.counts();
  const words = await twoWords(session, language);
  const times = [];
  for (const feature of featuresOf(language)) {
    session.client.notify('workspace/didChangeConfiguration', { settings: { tsheg: feature.settings } });
    times.push(percentile(await timeRuns(RUNS, () => feature.use(session, words)), 50));
  }
  session.document.close();
  return times;
}

async function run(context: BenchContext, language: Language): Promise<Table[]> {
  const [small, large] = await withSession(context.directory, async (session) => [
    await timeFeatures(session, language, context.text(10e3, language.code)),
    await timeFeatures(session, language, context.text(1e6, language.code)),
  ]);
  const rows = featuresOf(language).map(({ name }, index) => [name, small[index], large[index]]);
  const columns = ['Feature', '10 KB, ms', '1 MB, ms'];
  return [{ title: `The server's features in ${language.name}, median`, columns, rows }];
}

export const groups: BenchGroup[] = LANGUAGES.map((language) => ({
  name: `server-features-${language.code}`,
  run: (context) => run(context, language),
}));
