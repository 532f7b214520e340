import { ModelStore, type ModelOptions, type Models } from '../inference/modelStore';
import { LANGUAGES } from '../languages';
import type { Detection, Judgement, Language, Piece, WordFinder } from '../languages/language';
import type { Segmentation } from '../text/marks';
import { scan, type Scan } from '../text/scanner';
import { rowsByLanguage } from './languageRows';
import { judgedLanguages, judgeLines, LanguageMap, LOOK_AHEAD, type Verdict } from './lineLanguages';
import type { WordList } from './wordList';

export type SegmenterOptions = ModelOptions;

export interface LanguageOptions {
  /** The writer's choice for the text of this language's script. Other scripts are still detected. */
  language?: Language;
  /** For a text that comes in pieces of whole lines: the `standing` of the piece before. */
  above?: Verdict[];
  /** For an excerpt, whose lines were judged with the rest of their document. It wins over the other two. */
  languages?: LanguageMap;
}

export interface SegmentOptions extends LanguageOptions {
  wordList?: WordList;
  probabilities?: boolean;
}

export interface Segmented extends Segmentation {
  languages: LanguageMap;
  /** The rows of each language that the text has. */
  rows: Map<Language, Scan>;
}

type Loader<Model> = (models: Models) => Promise<Model>;

/** Text in, words out: the one path that every interface takes. Each model loads when a text first needs it. */
export class Segmenter {
  private readonly store: ModelStore;
  private readonly loaded = new Map<Language, Map<Loader<unknown>, Promise<unknown>>>();

  constructor(options: SegmenterOptions) {
    this.store = new ModelStore(options, LANGUAGES);
  }

  /** Calls one of a language's loaders, once. */
  load<Model>(language: Language, loader: Loader<Model>): Promise<Model> {
    const models = this.loaded.get(language) ?? new Map<Loader<unknown>, Promise<unknown>>();
    if (!models.has(loader)) this.loaded.set(language, models.set(loader, loader(this.store.of(language))));
    return models.get(loader) as Promise<Model>;
  }

  wordFinder(language = LANGUAGES[0]): Promise<WordFinder> {
    return this.load(language, language.load);
  }

  /** Refuses a damaged model of the user's own, even if no text turns out to need it. */
  checkOwnModel(): Promise<void> {
    return this.store.checkOwn();
  }

  /**
   * Given its line's language, the marks at an offset follow from that line alone, and within the line from this
   * many syllables, numbers or foreign words on either side.
   */
  async reach(wordList?: WordList, language?: Language): Promise<number> {
    return (await this.wordFinder(language)).reach + (wordList?.reach ?? 0) + 1;
  }

  /** The verdicts of the lines that have evidence of their own, a language at a time. `scanned` starts a line. */
  async judge(scanned: Scan, chosen?: Language): Promise<Map<Language, Verdict[]>> {
    const verdicts = new Map<Language, Verdict[]>();
    for (const language of judgedLanguages(scanned.scripts, chosen)) {
      const detector = await this.load(language, (language.detection as Detection).load);
      verdicts.set(language, judgeLines(scanned, language, detector));
    }
    return verdicts;
  }

  /** What holds at the top of a text, given its first verdict. Lines too short to judge alone are judged together. */
  async opensAs(language: Language, text: string, first: Verdict | undefined): Promise<Judgement> {
    if (first && first.start <= LOOK_AHEAD) return first.is;
    const { presumed, load } = language.detection as Detection;
    if (presumed) return true;
    const top = scan(text.slice(0, LOOK_AHEAD));
    if (!top.scripts.includes(language.script)) return false;
    return (await this.load(language, load))(top, 1, top.syllables.length, true) ?? false;
  }

  async detect(scanned: Scan, { language: chosen, above, languages }: LanguageOptions = {}): Promise<LanguageMap> {
    if (languages) return languages;
    const judged = [...(await this.judge(scanned, chosen))];
    let verdicts: Verdict[] = [];
    for (const [language, own] of judged) {
      const is = above
        ? (above.find((verdict) => verdict.language === language)?.is ?? (language.detection as Detection).presumed)
        : await this.opensAs(language, scanned.text, own[0]);
      verdicts = verdicts.concat({ start: 0, language, is }, own.slice(own[0]?.is === is ? 1 : 0));
    }
    const unmet = above?.filter((verdict) => !judged.some(([language]) => language === verdict.language)) ?? [];
    return new LanguageMap([...unmet, ...verdicts], chosen);
  }

  async segment(text: string, options: SegmentOptions = {}): Promise<Segmented> {
    const scanned = scan(text);
    if (options.probabilities) scanned.probabilities = new Float32Array(text.length);
    const languages = await this.detect(scanned, options);
    const rows = rowsByLanguage(scanned, languages);
    for (const [language, own] of rows) {
      await (await this.wordFinder(language)).markWords(own);
      options.wordList?.apply(own, language);
    }
    return { text, marks: scanned.marks, probabilities: scanned.probabilities, languages, rows };
  }

  /** The labelled pieces of the words whose language has a tagger, in order. */
  async tag({ rows }: Segmented): Promise<Piece[]> {
    const pieces: Piece[][] = [];
    for (const [language, own] of rows) {
      if (language.loadTagger) pieces.push(await (await this.load(language, language.loadTagger)).tag(own));
    }
    return pieces.flat().sort((a, b) => a.start - b.start);
  }
}
