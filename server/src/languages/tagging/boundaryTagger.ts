import { WORDS_ROLE, type ModelFolder } from '../../inference/modelFolder';
import type { Models } from '../../inference/modelStore';
import { Network, type ScoredRows } from '../../inference/network';
import { UNSURE, WORD } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import type { WordFinder } from '../language';
import { FeatureEncoder } from './featureEncoder';
import { readNgrams } from './ngrams';
import { numberVocabulary } from './syllableColumns';

export const VOCABULARY_FILE = 'vocabulary.txt';
export const NGRAMS_FILE = 'ngrams.bin';

/** Any other tag continues the word before it, so every sequence of tags makes words, a consistent one or not. */
const STARTING_TAGS = ['beg', 'single'];
/** A decision is unsure where the odds for it are under four to one. */
const SURE_LOG_ODDS = Math.log(4);

/** Records the log-odds that a word starts at an offset. */
export function markGap({ marks, probabilities }: Scan, start: number, logOdds: number): void {
  marks[start] |= (Number(logOdds >= 0) * WORD) | (Number(Math.abs(logOdds) < SURE_LOG_ODDS) * UNSURE);
  if (probabilities) probabilities[start] = 1 / (1 + Math.exp(-logOdds));
}

/** Finds words by tagging each syllable with its place in its word. */
export class BoundaryTagger implements WordFinder {
  readonly reach: number;
  private readonly startsWord: boolean[];

  constructor(
    private readonly network: Network,
    private readonly encoder: FeatureEncoder,
  ) {
    this.reach = network.reach + encoder.reach;
    this.startsWord = network.card.tags.map((tag) => STARTING_TAGS.includes(tag));
  }

  knowsSyllable(spelling: string): boolean {
    return this.encoder.knowledge.vocabulary.has(spelling);
  }

  async markWords(scan: Scan): Promise<void> {
    for await (const scored of this.network.score(scan.syllables, this.encoder.rowsOf(scan))) this.mark(scan, scored);
  }

  private mark(scan: Scan, { from, to, scores }: ScoredRows): void {
    const { starts } = scan.syllables;
    for (let row = from; row < to; row++) {
      if (starts[row] === BREAK) continue;
      markGap(scan, starts[row], starts[row - 1] === BREAK ? Infinity : this.logOdds(scores, row - from));
    }
  }

  /** The lead of the best tag that starts a word over the best one that does not. */
  private logOdds(scores: Float32Array, row: number): number {
    const { startsWord } = this;
    let starting = -Infinity;
    let continuing = -Infinity;
    for (let tag = 0; tag < startsWord.length; tag++) {
      const score = scores[row * startsWord.length + tag];
      if (startsWord[tag]) starting = score > starting ? score : starting;
      else continuing = score > continuing ? score : continuing;
    }
    return starting - continuing;
  }
}

/** The encoder for the columns, vocabulary and n-grams of a model's folder. */
export function encoderOf(folder: ModelFolder, inflection: RegExp): FeatureEncoder {
  return new FeatureEncoder(folder.card.columns, {
    vocabulary: numberVocabulary(folder.file(VOCABULARY_FILE).toString().split('\n')),
    ngrams: readNgrams(folder.file(NGRAMS_FILE)),
    inflection,
  });
}

export function loadBoundaryTagger(models: Models, inflection: RegExp): Promise<BoundaryTagger> {
  return models.open(WORDS_ROLE, async (folder) => {
    return new BoundaryTagger(new Network(await folder.session(), folder.card), encoderOf(folder, inflection));
  });
}
