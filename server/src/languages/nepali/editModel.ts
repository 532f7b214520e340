// The shipped design: list the edits that could have made a word, and let a network rank them. Outside an edit, the
// word is copied.
import type { ModelFolder } from '../../inference/modelFolder';
import type { Session } from '../../inference/runtime';
import { keyOf } from '../../text/syllables';
import type { Reading } from '../language';
import { readNgrams } from '../tagging/ngrams';
import { editLeft, editRight, readSwaps, type StoredSwaps } from './edits';
import { joinCandidates } from './joinCandidates';
import { describeJoins } from './joinFeatures';
import type { JointModel, TwoParts } from './jointModel';
import { analysisKey, COMPOUND, IS_PART, SIMPLE, type Lexicon } from './lexicon';
import { FeatureRows, logSumExp, scoreRows } from './ranker';
import { toLetters, toSounds } from './sounds';
import { SplitCandidates } from './splitCandidates';
import { describeSplits } from './splitFeatures';

export const EDIT_FILES = { split: 'split.onnx', join: 'join.onnx', records: 'lexicon.bin', swaps: 'swaps.json' };

const LEAST_PROBABILITY = 0.01;
/** What an analysis gains, in log-odds, by being the one that the training data gives. */
const KNOWN_ANALYSIS = 6;

function readingsOf(ranks: Float32Array, from: number, count: number, partsOf: (index: number) => string[]): Reading[] {
  const total = logSumExp(ranks, from, from + count);
  const readings: Reading[] = [];
  for (let index = 0; index < count; index++) {
    const probability = Math.exp(ranks[from + index] - total);
    if (probability >= LEAST_PROBABILITY) readings.push({ parts: partsOf(index).map(toLetters), probability });
  }
  return readings.sort((a, b) => b.probability - a.probability);
}

export class EditModel implements JointModel {
  readonly depth = 3;
  private readonly candidates: SplitCandidates;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly sessions: Record<'split' | 'join', Session>,
  ) {
    this.candidates = new SplitCandidates(lexicon);
  }

  static async load(folder: ModelFolder): Promise<EditModel> {
    const records = readNgrams(folder.file(EDIT_FILES.records));
    const swaps = readSwaps(JSON.parse(folder.file(EDIT_FILES.swaps).toString()) as StoredSwaps);
    const [split, join] = [await folder.session(EDIT_FILES.split), await folder.session(EDIT_FILES.join)];
    return new EditModel({ records, swaps }, { split, join });
  }

  private isKnown(word: number, left: number, right: number): boolean {
    return this.lexicon.records.get(analysisKey(word, left, right)) !== 0;
  }

  async split(words: string[], force: boolean): Promise<TwoParts[]> {
    const rows = new FeatureRows();
    const listed = words.map(toSounds).map((word) => {
      const key = keyOf(word);
      const record = this.lexicon.records.get(key);
      const isSimple = (record & COMPOUND) === 0 && (record & (SIMPLE | IS_PART)) !== 0;
      const splits = isSimple && !force ? [] : this.candidates.of(word);
      const from = rows.rows + 1;
      if (splits.length > 0) describeSplits(rows, this.lexicon, word, splits);
      return { word, key, record, splits, from };
    });
    const { ranks, evidence } = await scoreRows(this.sessions.split, rows);
    return listed.map(({ word, key, record, splits, from }) => {
      if (splits.length === 0) return { whole: 1, readings: [] };
      let logOdds = logSumExp(evidence, from, from + splits.length) - evidence[from - 1];
      const known = record & COMPOUND ? splits.findIndex((it) => this.isKnown(key, it.leftKey, it.rightKey)) : -1;
      if (known >= 0) {
        ranks[from + known] += KNOWN_ANALYSIS;
        logOdds = Math.max(logOdds, KNOWN_ANALYSIS);
      }
      const readings = readingsOf(ranks, from, splits.length, (index) => {
        const split = splits[index];
        return [editLeft(word.slice(0, split.cut), split, 'part'), editRight(word.slice(split.cut), split, 'part')];
      });
      return { whole: 1 / (1 + Math.exp(logOdds)), readings };
    });
  }

  async join(pairs: string[][]): Promise<Reading[][]> {
    const rows = new FeatureRows();
    const listed = pairs.map((parts) => {
      const pair = parts.map(toSounds);
      const joins = joinCandidates(this.lexicon, pair[0], pair[1]);
      const from = rows.rows;
      describeJoins(rows, this.lexicon, pair, joins);
      return { keys: pair.map(keyOf), joins, from };
    });
    const { ranks } = await scoreRows(this.sessions.join, rows);
    return listed.map(({ keys: [left, right], joins, from }) => {
      joins.forEach(({ word }, index) => {
        if (this.isKnown(keyOf(word), left, right)) ranks[from + index] += KNOWN_ANALYSIS;
      });
      return readingsOf(ranks, from, joins.length, (index) => [joins[index].word]);
    });
  }
}
