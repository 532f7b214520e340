import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine, Source } from '../features/engine';
import { EVIDENCE_LENGTH, LanguageMap, LOOK_AHEAD, type Verdict } from '../features/lineLanguages';
import { countLineEnds } from '../features/lines';
import type { Segmented } from '../features/segmenter';
import { scan, type Scan } from '../text/scanner';
import type { Input } from './input';

/** Whole lines of an input, analysed. */
export interface Passage extends Segmented {
  /** The number of its first line, counted from one. */
  line: number;
}

export type Analyse = (text: string, source: Source) => Promise<Segmented>;

type Pieces = AsyncIterator<string> | Iterator<string>;

/** A writer that is silent for this long is taken to be waiting for its answer. */
const PATIENCE_MS = 500;
/** Nothing past here bears on the look ahead. */
const OPENING_LENGTH = LOOK_AHEAD + 2 * EVIDENCE_LENGTH;

/** Reads the top of an input, where a line's language can depend on the lines below it. */
class Opening {
  private text = '';
  private next?: Promise<IteratorResult<string>>;
  private isPatient = true;

  constructor(
    private readonly pieces: Pieces,
    private readonly input: Input,
    private readonly engine: Engine,
  ) {}

  get isOver(): boolean {
    return this.text.length > LOOK_AHEAD;
  }

  /** The next piece, or nothing at the end. */
  async take(): Promise<string | undefined> {
    const result = await (this.next ?? this.pieces.next());
    this.next = undefined;
    return result.done ? undefined : result.value;
  }

  /** Adds to a piece as many more as it takes to settle its languages, and says what holds at its top. */
  async settle(piece: string): Promise<{ text: string; above: Verdict[] }> {
    const top = this.text.length;
    this.text += piece;
    while (!this.isOver && (await this.isUndecided()) && (await this.hasMore())) this.text += await this.take();
    const { verdicts } = await this.engine.segmenter.detect(this.scan(), { language: this.engine.language });
    const above = new LanguageMap(verdicts.filter(({ start }) => start <= top)).standing;
    return { text: this.text.slice(top), above };
  }

  private scan(): Scan {
    return scan(this.text.slice(0, OPENING_LENGTH));
  }

  private async isUndecided(): Promise<boolean> {
    const judged = await this.engine.segmenter.judge(this.scan(), this.engine.language);
    return [...judged.values()].some((verdicts) => verdicts.length === 0);
  }

  /** A file is always waited for. A pipe or a terminal that has once fallen silent never is again. */
  private async hasMore(): Promise<boolean> {
    if (!this.isPatient) return false;
    this.next = Promise.resolve(this.pieces.next());
    const silence = this.input.size === undefined ? [sleep(PATIENCE_MS, undefined, { ref: false })] : [];
    const result = await Promise.race([this.next, ...silence]);
    this.isPatient = result !== undefined;
    return result !== undefined && !result.done;
  }
}

/** Analyses an input's pieces so that each line has the language that it has in the whole text. */
export async function* passagesOf(
  pieces: Pieces,
  input: Input,
  engine: Engine,
  analyse: Analyse,
): AsyncGenerator<Passage, void> {
  const opening = new Opening(pieces, input, engine);
  let above: Verdict[] = [];
  let line = 1;
  for (let text; (text = await opening.take()) !== undefined; line += countLineEnds(text)) {
    if (!opening.isOver) ({ text, above } = await opening.settle(text));
    const analysed = await analyse(text, { name: input.name, line, above });
    above = analysed.languages.standing;
    yield Object.assign(analysed, { line });
  }
}
