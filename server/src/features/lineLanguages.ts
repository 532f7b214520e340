// A line's language follows from the text alone: its own evidence, else the nearest decided line above, else a
// bounded look ahead, else what the language presumes. Each language that needs detection is judged by itself.
import { LANGUAGES } from '../languages';
import type { Detector, Judgement, Language } from '../languages/language';
import type { Scan } from '../text/scanner';
import type { Script } from '../text/script';
import { scriptAt } from '../text/scripts';
import { BREAK } from '../text/syllables';
import { countWhile } from '../text/sorted';

/** A line is judged by the syllables that start within this many units of its start. */
export const EVIDENCE_LENGTH = 1000;
/** Lines with no decided line above follow the first one below, if it starts within this many units of the top. */
export const LOOK_AHEAD = 4000;

/** From the line that starts at `start` on, text in the language's script is, or is not, that language. */
export interface Verdict {
  start: number;
  language: Language;
  is: Judgement;
}

/** The languages whose lines must be judged. The writer's choice settles its script, unless that may be refused. */
export function judgedLanguages(scripts: readonly Script[], chosen?: Language): Language[] {
  return LANGUAGES.filter(
    ({ detection, script }) =>
      detection && scripts.includes(script) && (chosen?.script !== script || detection.refusal),
  );
}

/** The verdicts of the lines that have clear evidence of their own, leaving out each that repeats the one before. */
export function judgeLines(scan: Scan, language: Language, detector: Detector): Verdict[] {
  const { text, syllables } = scan;
  const { starts, length } = syllables;
  const verdicts: Verdict[] = [];
  let last: Judgement | undefined;
  const lineEnds = /\r\n?|\n/g;
  for (let start = 0, end, row = 1; row < length; start = end) {
    end = lineEnds.test(text) ? lineEnds.lastIndex : text.length;
    const limit = Math.min(end, start + EVIDENCE_LENGTH);
    const to = syllables.rowAt(limit, row);
    while (row < to && (starts[row] === BREAK || scriptAt(text, starts[row]) !== language.script)) row++;
    const is = row < to ? detector(scan, row, to) : undefined;
    if (is !== undefined && is !== last) verdicts.push({ start, language, is });
    last = is ?? last;
    row = syllables.rowAt(end, to);
  }
  return verdicts;
}

/** Which language each stretch of a text is in. A script has at most one language that needs detection. */
export class LanguageMap {
  private readonly byScript = new Map<Script, Verdict[]>();

  /** Each language's verdicts are in order. `chosen` has all the text of its script, unless that is refused. */
  constructor(
    readonly verdicts: Verdict[],
    readonly chosen?: Language,
  ) {
    for (const verdict of verdicts) {
      const { script } = verdict.language;
      if (!this.byScript.get(script)?.push(verdict)) this.byScript.set(script, [verdict]);
    }
  }

  /** There is none where the text is left alone, as Hindi is. */
  at(script: Script, offset: number): Language | undefined {
    const is = this.around(script, offset).current?.is;
    if (is === 'refused') return undefined;
    if (this.chosen?.script === script) return this.chosen;
    const candidates = LANGUAGES.filter((language) => language.script === script);
    const detected = candidates.find(({ detection }) => detection);
    return (is ?? detected?.detection?.presumed) ? detected : candidates.find(({ detection }) => !detection);
  }

  /** Why the script's text gets no words here, where the writer must be told. */
  refusalAt(script: Script, offset: number): string | undefined {
    const { current } = this.around(script, offset);
    return current?.is === 'refused' ? current.language.detection?.refusal : undefined;
  }

  /** Where the language of a script's text may next change. */
  nextChange(script: Script, offset: number): number {
    return this.around(script, offset).next?.start ?? Infinity;
  }

  /** What holds at the text's end, and so at the top of the text that follows it. */
  get standing(): Verdict[] {
    return Array.from(this.byScript.values(), (verdicts) => ({ ...verdicts[verdicts.length - 1], start: 0 }));
  }

  /** Whether a stretch, if it has text of the script, gets no words for a cause that the writer must be told. */
  get mayRefuse(): boolean {
    return this.verdicts.some(({ is }) => is === 'refused');
  }

  private around(script: Script, offset: number): { current?: Verdict; next?: Verdict } {
    const verdicts = this.byScript.get(script) ?? [];
    const next = countWhile(verdicts, ({ start }) => start <= offset);
    return { current: verdicts[next - 1], next: verdicts[next] };
  }
}
