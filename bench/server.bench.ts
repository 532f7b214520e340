import { setTimeout as sleep } from 'node:timers/promises';
import { LANGUAGES } from '../server/src/languages';
import type { BenchContext, BenchGroup, Table } from './group';
import { percentile, timeRuns } from './measure';
import { withSession, type Session } from './session';

const KEYSTROKES = 100;
const DIAGNOSTICS = 'textDocument/publishDiagnostics';

const oneLine = (text: string): string => text.replaceAll('\n', ' ');
const asMarkdown = (text: string): string => text.replace(/^(\S+) (.*)$/gm, '**$1** $2\n');

/** Waits until the whole document is counted and checked. */
async function settled({ client, document }: Session): Promise<void> {
  await document.counts();
  await client.latest(DIAGNOSTICS, () => true);
}

/** Retypes the first line at the cursor, a character at a time. */
async function keystrokeTime(session: Session, text: string, languageId?: string): Promise<number> {
  await session.open(text, languageId);
  await session.document.counts();
  const keys = [...text.slice(0, text.indexOf(' ') + 1)];
  let typed = 0;
  return percentile(await timeRuns(KEYSTROKES, () => session.type(keys[typed++ % keys.length])), 95);
}

async function typing(context: BenchContext): Promise<Table[]> {
  const rows = [];
  for (const { code, name } of LANGUAGES) {
    const [small, large] = [context.text(10e3, code), context.text(1e6, code)];
    const row = await withSession(context.directory, async (session) => {
      const times = [await keystrokeTime(session, large)];
      await settled(session);
      const memory = session.memory('VmHWM');
      for (const [text, languageId] of [[oneLine(large)], [asMarkdown(large), 'markdown'], [small]]) {
        session.document.close();
        times.push(await keystrokeTime(session, text, languageId));
      }
      return [name, ...times, memory];
    });
    rows.push(row);
  }
  const columns = ['1 MB, ms', '1 MB in one line, ms', '1 MB of Markdown, ms', '10 KB, ms', 'Peak with 1 MB, MB'];
  return [{ title: 'The server: keystroke to words (p95), and memory', columns: ['Language', ...columns], rows }];
}

async function starting(context: BenchContext): Promise<Table[]> {
  const rows = [];
  for (const { code, name } of LANGUAGES) {
    const large = context.text(1e6, code);
    const row: (string | number)[] = [name];
    for (const text of [context.text(10e3, code), large, large.repeat(20)]) {
      const times = [];
      for (let run = 0; run < 3; run++) {
        const start = performance.now();
        const firstWords = async (session: Session): Promise<number> => {
          await session.client.initialized;
          return performance.now() - start + (await session.open(text));
        };
        times.push(await withSession(context.directory, firstWords));
      }
      row.push(percentile(times, 50));
    }
    rows.push(row);
  }
  const columns = ['Language', '10 KB, ms', '1 MB, ms', '20 MB, ms'];
  return [{ title: 'The server: from its start to the words in the middle of a document, median', columns, rows }];
}

async function processorTimeOver(session: Session, milliseconds: number): Promise<number> {
  const before = session.processorTime();
  await sleep(milliseconds);
  return session.processorTime() - before;
}

async function whileCounting(session: Session, text: string): Promise<Table['rows']> {
  await session.open(text);
  let counted = false;
  void session.document.counts().then(() => (counted = true));
  const times = [];
  do {
    times.push(...(await timeRuns(1, () => session.document.at('selectionRange', session.cursor))));
    await sleep(10);
  } while (!counted);
  await settled(session);
  const idle = await processorTimeOver(session, 1000);
  const first = session.memory();
  for (let round = 0; round < 5; round++) {
    session.document.close();
    await session.open(text);
  }
  await sleep(50);
  session.document.close();
  await sleep(50);
  return [
    ['Slowest request while it is counted, ms', Math.max(...times)],
    ['Processor time in an idle second, ms', idle],
    ['Processor time in the second after closing it in mid-count, ms', await processorTimeOver(session, 1000)],
    ['Memory while it is open, MB', first],
    ['Memory after closing it for the sixth time, MB', session.memory()],
  ];
}

async function largeDocuments(context: BenchContext): Promise<Table[]> {
  const text = context.text(1e6);
  const busy = await withSession(context.directory, (session) => whileCounting(session, text.repeat(20)));
  const ordinary = text.repeat(5);
  const shapes = {
    'Ordinary text': ordinary,
    'No space, shad or line break': ordinary.replace(/[^\u0f0b\u0f40-\u0fbc]+/g, '\u0f0b'),
    'No tsheg either': ordinary.replace(/[^\u0f40-\u0fbc]/g, '\u0f40'),
  };
  const rows = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const cost = async (session: Session): Promise<number[]> => {
      await session.client.initialized;
      const [time] = await timeRuns(1, () => session.open(shape).then(() => session.document.counts()));
      return [time, session.memory('VmHWM')];
    };
    rows.push([name, ...(await withSession(context.directory, cost))]);
  }
  return [
    { title: 'The server with a 20 MB document', columns: ['Measure', 'Figure'], rows: busy },
    { title: 'The server counts 5 MB', columns: ['Text', 'ms', 'Peak, MB'], rows },
  ];
}

export const groups: BenchGroup[] = [
  { name: 'server-typing', run: typing },
  { name: 'server-start', run: starting },
  { name: 'server-large', run: largeDocuments },
];
