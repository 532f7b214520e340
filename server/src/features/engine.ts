import { join } from 'node:path';
import { TshegError } from '../errors';
import { createRuntime, type RuntimeOptions } from '../inference/runtime';
import { languageByCode } from '../languages';
import type { Language } from '../languages/language';
import { scan } from '../text/scanner';
import { rowsByLanguage } from './languageRows';
import type { Verdict } from './lineLanguages';
import { countLineEnds } from './lines';
import { Segmenter, type Segmented } from './segmenter';
import { survey } from './survey';
import type { WordList } from './wordList';

export interface EngineOptions extends RuntimeOptions {
  /** A language's code. */
  language?: string;
  model?: string;
  wordList?: WordList;
  /** Told once of a model that the build lacks. */
  onAbsent?: (message: string) => void;
}

/** Where a text comes from. */
export interface Source {
  /** What messages call it. */
  name?: string;
  /** The number of its first line. */
  line?: number;
  /** For a text that continues another: what holds at that one's end. */
  above?: Verdict[];
}

/** Where nobody watches, a line that gets no words must stop the job. */
function checkRefusal({ text, languages }: Pick<Segmented, 'text' | 'languages'>, { name, line = 1 }: Source): void {
  const refusal = languages.mayRefuse ? survey(text, languages).refusal : undefined;
  if (!refusal) return;
  const number = line + countLineEnds(text.slice(0, refusal.start));
  throw new TshegError(`${name === undefined ? 'Line ' : `${name}:`}${number}: ${refusal.message}`);
}

/** The shipped models with one user's choices, as the command line and the API use them. */
export class Engine {
  constructor(
    readonly segmenter: Segmenter,
    readonly language?: Language,
    readonly wordList?: WordList,
  ) {}

  static async start(options: EngineOptions): Promise<Engine> {
    const { language, model, wordList } = options;
    const chosen = language === undefined ? undefined : languageByCode(language);
    const runtime = createRuntime(options);
    const onAbsent = (message: string, code: string): void => {
      // Whoever names the language wants its words.
      if (!options.onAbsent || code === language) throw new TshegError(message);
      options.onAbsent(message);
    };
    const segmenter = new Segmenter({ modelsDirectory: join(__dirname, 'models'), model, runtime, onAbsent });
    await segmenter.checkOwnModel();
    return new Engine(segmenter, chosen, wordList);
  }

  /** The same models, for text in another language. */
  withLanguage(code: string | undefined): Engine {
    return code === undefined ? this : new Engine(this.segmenter, languageByCode(code), this.wordList);
  }

  /** Each line's language, without finding words: each run of syllables stays one token. */
  async detect(text: string, source: Source = {}): Promise<Segmented> {
    const scanned = scan(text);
    const languages = await this.segmenter.detect(scanned, { language: this.language, above: source.above });
    checkRefusal({ text, languages }, source);
    return { text, marks: scanned.marks, languages, rows: rowsByLanguage(scanned, languages) };
  }

  async segment(text: string, source: Source = {}, probabilities = false): Promise<Segmented> {
    const { language, wordList } = this;
    const segmented = await this.segmenter.segment(text, { language, wordList, probabilities, above: source.above });
    checkRefusal(segmented, source);
    return segmented;
  }
}
