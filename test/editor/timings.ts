// For `npm run bench -- editor`: what a writer waits for, in the packaged extension.
import type { BenchContext, Table } from '../../bench/group';
import { percentile } from '../../bench/measure';
import { eventually } from './harness/eventually';
import { READABLE } from './harness/profile';
import { timeUntil, type Result } from './harness/stopwatch';
import { Writer } from './harness/writer';

const SIZES = { '10 KB': 10_000, '1 MB': 1_000_000 };
const RUNS = 3;

/** Each document starts with this line, and the features work on its word. */
const LANGUAGES = [
  { code: 'dz', line: 'ང་བཅས་ཀྱིས་སློབ་གྲྭ་ནང་རྫོང་ཁ་ལྷབ་ཨིན།', word: 'སློབ་གྲྭ་' },
  { code: 'bo', line: 'དེ་ནས་རྒྱལ་པོས་བློན་པོ་རྣམས་ལ་འདི་སྐད་ཅེས་སྨྲས་སོ།', word: 'བློན་པོ་' },
  { code: 'my', line: 'ကျောင်းသားများစာအုပ်ဝယ်သည်။', word: 'စာအုပ်' },
  { code: 'ne', line: 'विद्यार्थीहरूले पुस्तकालयमा किताब पढेका छन्।', word: 'पुस्तकालयमा' },
];

const TINTS = '.editor-instance .cdr[class*="TextEditorDecorationType"]';
const CURSOR = '.editor-instance .cursor';
const LINES = '.editor-instance .view-line';
// Real text has slips of its own, whose underlines are redrawn at once.
const FIRST_LINE_SLIP =
  '.editor-instance .view-overlays > :is([style^="top:0px"], [style^="top: 0px"]) [class*="squiggly"]';
const COUNT = '[id="tsheg.tsheg.status"]';
const SELECTION = '[id="status.editor.selection"]';

interface Scene {
  writer: Writer;
  word: string;
  /** The middle of the word. The cursor starts at the end of its line. */
  at: [number, number];
  time(result: Result, action: () => Promise<unknown>): Promise<number>;
}

interface Feature {
  name: string;
  /** Dzongkha alone, when left out. */
  codes?: string[];
  runs?: number;
  run(scene: Scene): Promise<number>;
}

const ALL = LANGUAGES.map(({ code }) => code);

/** Times an edit, and undoes it. */
async function timeEdit({ writer, time }: Scene, result: Result, edit: () => Promise<unknown>): Promise<number> {
  const [text, count] = [await writer.text(), await writer.status()];
  const elapsed = await time(result, edit);
  await writer.press('Escape', 'Mod+z');
  await eventually(async () => [await writer.text(), await writer.status()], [text, count]);
  return elapsed;
}

const insert =
  ({ writer }: Scene, text: string) =>
  () =>
    writer.page.keyboard.insertText(text);

const FEATURES: Feature[] = [
  {
    name: "An arrow key, the editor's own",
    run: ({ writer, time }) => time([CURSOR], () => writer.press('ArrowLeft')),
  },
  {
    name: "Wrapping to a new width, the editor's own",
    runs: 1,
    async run({ writer }) {
      const toggleSideBar = (): Promise<void> => writer.press('Mod+b').then(() => writer.nextFrame());
      const start = performance.now();
      await toggleSideBar();
      const elapsed = performance.now() - start;
      await toggleSideBar();
      return elapsed;
    },
  },
  { name: 'Move by word', codes: ALL, run: ({ writer, time }) => time([CURSOR], () => writer.press('Word+ArrowLeft')) },
  { name: 'Delete by word', run: (scene) => timeEdit(scene, [LINES], () => scene.writer.press('Word+Backspace')) },
  { name: 'A new word, to its tint', codes: ALL, run: (scene) => timeEdit(scene, [TINTS], insert(scene, scene.word)) },
  { name: 'A new word, to the count', codes: ALL, run: (scene) => timeEdit(scene, [COUNT], insert(scene, scene.word)) },
  {
    name: 'Suggestions',
    codes: ['dz', 'bo'],
    run: (scene) => timeEdit(scene, ['.suggest-widget.visible .label-name', /./], insert(scene, 'ས')),
  },
  {
    name: 'A slip underlined, with its pause',
    async run(scene) {
      // The last run's underline outlasts its undo by the same pause.
      await eventually(() => scene.writer.page.locator(FIRST_LINE_SLIP).count(), 0);
      return timeEdit(scene, [FIRST_LINE_SLIP], insert(scene, 'ཨ\u0f72\u0f72ན'));
    },
  },
  {
    name: 'Double-click',
    run: ({ writer, time, at, word }) =>
      time([SELECTION, new RegExp(`\\(${word.length} selected`)], () => writer.page.mouse.dblclick(...at)),
  },
  {
    name: 'Hover',
    codes: ['bo', 'my', 'ne'],
    async run({ writer, time, at }) {
      await writer.page.mouse.click(...at);
      return time(['.editor-instance .monaco-hover:not(.hidden) .hover-row', /[—+]/], () =>
        writer.press('Mod+k', 'Mod+i'),
      );
    },
  },
  {
    name: 'Find All References',
    async run({ writer, time, at }) {
      await writer.page.mouse.click(...at);
      return time(['.peekview-title .meta', /\d/], () => writer.press('Shift+F12'));
    },
  },
  {
    name: 'Split Word Here, to the tints',
    async run({ writer, time, at, word }) {
      await writer.page.mouse.click(...at);
      const elapsed = await time([TINTS], () => writer.command('Tsheg: Split Word Here'));
      await writer.command('Tsheg: Take Back Last Correction');
      await writer.pointAt(word);
      return elapsed;
    },
  },
  {
    name: 'Split Compound',
    codes: ['ne'],
    async run({ writer, time, at }) {
      await writer.page.mouse.click(...at);
      const result: Result = [`${LINES}, .quick-input-list .label-name`, /\+/];
      const elapsed = await time(result, () => writer.command('Tsheg: Split Compound'));
      await writer.press('Escape', 'Mod+z');
      return elapsed;
    },
  },
  {
    name: 'Segment and Copy',
    runs: 1,
    codes: ALL,
    async run({ writer, time }) {
      await writer.page.getByText('Copied the').waitFor({ state: 'hidden' });
      return time(['.statusbar-item', /Copied the/], () => writer.command('Tsheg: Segment and Copy'));
    },
  },
  {
    name: 'Segment in Place',
    runs: 1,
    run: (scene) => timeEdit(scene, [LINES, /\//], () => scene.writer.command('Tsheg: Segment in Place')),
  },
  {
    name: 'Statistics',
    async run({ writer }) {
      const start = performance.now();
      await writer.statusItem.click();
      await writer.page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('dl').waitFor();
      const elapsed = performance.now() - start;
      await writer.command('View: Close Editors in Other Groups');
      return elapsed;
    },
  },
];

export async function timeFeatures(text: BenchContext['text']): Promise<Table> {
  const documents = LANGUAGES.flatMap((language) =>
    Object.values(SIZES).map((bytes) => ({ ...language, bytes, file: `${language.code}-${bytes}.txt` })),
  );
  const files = documents.map(({ file, line, bytes, code }) => [file, `${line}\n${text(bytes, code)}`]);
  const writer = await Writer.start({ settings: READABLE, files: { 'start.txt': 'ང', ...Object.fromEntries(files) } });
  const time: Scene['time'] = (result, action) => timeUntil(writer.page, result, action);
  const rows = new Map<string, (string | number)[]>();
  const record = (name: string, code: string, elapsed: number): unknown =>
    rows.set(name + code, [...(rows.get(name + code) ?? [name, code]), elapsed]);
  try {
    await eventually(() => writer.status(), '1 word');
    for (const { code, word, file } of documents) {
      await writer.command('View: Close All Editor Groups');
      await eventually(() => writer.status(), '');
      record('Open, to the tints', code, await time([TINTS], () => writer.open(file)));
      await eventually(() => writer.status(), /words/);
      for (const { name, run, runs = RUNS } of FEATURES.filter(({ codes = ['dz'] }) => codes.includes(code))) {
        const times: number[] = [];
        while (times.length < runs) {
          const at = await writer.pointAt(word);
          await writer.page.mouse.click(...at);
          await writer.press('End');
          await writer.nextFrame();
          times.push(await run({ writer, word, at, time }));
          await writer.press('Escape');
        }
        record(name, code, percentile(times, 50));
      }
    }
  } finally {
    await writer.close();
  }
  return {
    title: `In the editor, from the key or click to the result on the page, ms (median of ${RUNS}; opening and segmenting once)`,
    columns: ['Feature', 'Language', ...Object.keys(SIZES)],
    rows: [...rows.values()],
  };
}
