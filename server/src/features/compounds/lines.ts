// Splitting and joining line by line, for those who ask for it by name. Asking says which language the text is in.
import { LANGUAGES } from '../../languages';
import { scan } from '../../text/scanner';
import { scriptAt } from '../../text/scripts';
import type { Engine } from '../engine';
import { rowsByLanguage } from '../languageRows';
import { LanguageMap } from '../lineLanguages';
import { linesOf, type Line } from '../lines';
import { CompoundError, Compounds, hasCompounds } from './compounds';
import { inflectedNamesIn, inOrder, markedPartsIn, wordsIn, type Analysed } from './inText';

const ANY_LETTER = /\p{L}/u;

export interface AnalysedLine extends Omit<Line, 'start'> {
  /** With offsets into the line. */
  analysed: Analysed[];
  /** Why the line was left as it is. */
  problem?: string;
}

function compoundsOf({ language, segmenter, wordList }: Engine): Promise<Compounds> {
  return Compounds.of(language ?? LANGUAGES.filter(hasCompounds)[0], segmenter, wordList);
}

/** Hands all the lines' items to `answer` together, and gives each its readings. */
async function answered<Item>(
  lines: AnalysedLine[],
  items: Item[],
  answer: (items: Item[]) => Promise<Analysed['readings'][]>,
): Promise<AnalysedLine[]> {
  const answers = await answer(items);
  let next = 0;
  for (const { analysed } of lines) for (const stretch of analysed) stretch.readings = answers[next++];
  return lines;
}

/** Unless the language was chosen, a line that is clearly in another language of its script is left alone. One word is never that. */
export async function splitLines(engine: Engine, text: string, force = false): Promise<AnalysedLine[]> {
  const compounds = await compoundsOf(engine);
  const { language } = compounds;
  const { code, name, detection } = language;
  const detector = engine.language ? undefined : detection && (await engine.segmenter.load(language, detection.load));
  const scanned = scan(text);
  const own = rowsByLanguage(scanned, new LanguageMap([], language)).get(language) ?? scan('');
  const { starts, length } = own.syllables;
  const words: string[] = [];
  let row = 1;
  const lines = linesOf(text).map((line): AnalysedLine => {
    const from = row;
    const lineEnd = line.start + line.text.length;
    while (row < length && starts[row] < lineEnd) row++;
    const analysed: Analysed[] = [];
    const spans = inOrder(wordsIn(own, from, row), inflectedNamesIn(scanned, language.script, line.start, lineEnd));
    let problem: string | undefined;
    if (spans.length === 0) {
      if (ANY_LETTER.test(line.text)) problem = `No word here is in the letters of ${name}.`;
    } else if (spans.length > 1 && detector?.(own, from, row) === false) {
      problem = `This does not read as ${name}. If it is, add --language ${code}.`;
    } else {
      for (const { start, end } of spans) {
        words.push(text.slice(start, end));
        analysed.push({ start: start - line.start, end: end - line.start, readings: [] });
      }
    }
    return { text: line.text, ending: line.ending, analysed, problem };
  });
  return answered(lines, words, (all) => compounds.split(all, force));
}

/** Among words of the language, a plus sign that touches none of them, as in C++, is only text. */
export async function joinLines(engine: Engine, text: string): Promise<AnalysedLine[]> {
  const compounds = await compoundsOf(engine);
  const hasScript = (stretch: string): boolean =>
    [...stretch].some((it) => scriptAt(it, 0) === compounds.language.script);
  const lists: string[][][] = [];
  const lines = linesOf(text).map((line): AnalysedLine => {
    const marked = markedPartsIn(line.text);
    const isProse = hasScript(line.text);
    const spans = marked.filter(({ start, end }) => !isProse || hasScript(line.text.slice(start, end)));
    try {
      lists.push(spans.map(({ start, end }) => compounds.partsIn(line.text.slice(start, end))));
      return {
        text: line.text,
        ending: line.ending,
        analysed: spans.map(({ start, end }) => ({ start, end, readings: [] })),
      };
    } catch (error) {
      if (!(error instanceof CompoundError)) throw error;
      return { ...line, analysed: [], problem: error.message };
    }
  });
  return answered(lines, lists.flat(), (all) => compounds.join(all));
}
