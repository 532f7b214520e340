import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Engine, Source } from '../../features/engine';
import { rowsByLanguage } from '../../features/languageRows';
import { LanguageMap, type Verdict } from '../../features/lineLanguages';
import type { Segmented } from '../../features/segmenter';
import { scan } from '../../text/scanner';
import { fromPlain, toPlain, type Answer, type Question, type Setup } from './messages';

/** So that a worker has its next piece at hand when it finishes one. */
const PIECES_PER_WORKER = 3;

/** A process, since a thread that is stopped in the middle of a model's run takes the whole program with it. */
class Worker {
  readonly waiting: ((answer?: Answer) => void)[] = [];
  private readonly process: ChildProcess;

  constructor(setup: Setup) {
    this.process = fork(join(__dirname, 'worker.js'), { stdio: 'ignore', execArgv: [], serialization: 'advanced' });
    const giveUp = (): void => this.waiting.splice(0).forEach((resolve) => resolve());
    this.process.on('message', (answer: Answer) => this.waiting.shift()?.(answer));
    this.process.on('error', giveUp).on('disconnect', giveUp);
    if (this.process.connected) this.process.send(setup);
  }

  /** There is no answer from one that has failed. */
  ask(question: Question): Promise<Answer | undefined> {
    if (!this.process.connected) return Promise.resolve(undefined);
    this.process.send(question);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): void {
    this.process.kill();
  }
}

function agree(verdicts: Verdict[], others: Verdict[]): boolean {
  const has = ({ language, is }: Verdict): boolean =>
    others.some((other) => other.language === language && other.is === is);
  return verdicts.length === others.length && verdicts.every(has);
}

/**
 * Finds the words of the coming pieces on other cores. What language stands above a piece is not known yet, so it is
 * taken to stay as it is, and a piece is done again where that proves wrong.
 */
export class Pool {
  private readonly workers: Worker[];
  private readonly asked: { text: string; above: Verdict[]; answer: Promise<Answer | undefined> }[] = [];
  private standing: Verdict[] = [];

  constructor(
    size: number,
    private readonly engine: Engine,
    private readonly setup: Setup,
  ) {
    this.workers = Array.from({ length: size }, () => new Worker(setup));
  }

  /** The same pieces, each handed to a worker some time before it comes out. The first comes out at once. */
  async *readAhead(pieces: AsyncGenerator<string>): AsyncGenerator<string> {
    const first = await pieces.next();
    if (!first.done) yield first.value;
    for await (const text of pieces) {
      const worker = this.workers.reduce((idlest, other) =>
        other.waiting.length < idlest.waiting.length ? other : idlest,
      );
      this.asked.push({ text, above: this.standing, answer: worker.ask({ text, above: toPlain(this.standing) }) });
      if (this.asked.length < PIECES_PER_WORKER * this.workers.length) continue;
      yield* this.handOn(1);
    }
    yield* this.handOn(this.asked.length);
  }

  async segment(text: string, source: Source): Promise<Segmented> {
    const asked = this.asked.at(0);
    const answer = asked?.text === text && agree(asked.above, source.above ?? []) ? await asked.answer : undefined;
    const segmented = answer
      ? this.restore(text, answer)
      : await this.engine.segment(text, source, this.setup.probabilities);
    this.standing = segmented.languages.standing;
    return segmented;
  }

  stop(): void {
    for (const worker of this.workers) worker.stop();
  }

  private *handOn(count: number): Generator<string> {
    for (let left = count; left > 0; left--, this.asked.shift()) yield this.asked[0].text;
  }

  private restore(text: string, { marks, probabilities, verdicts }: Answer): Segmented {
    const languages = new LanguageMap(fromPlain(verdicts), this.engine.language);
    return {
      text,
      marks,
      probabilities,
      languages,
      // Few formats need them.
      get rows() {
        return rowsByLanguage({ ...scan(text), marks }, languages);
      },
    };
  }
}
