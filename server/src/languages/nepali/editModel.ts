// The shipped design: list the edits that could have made a word, and let a network rank them. Outside an edit, the
// word is copied.
import type { ModelFolder } from '../../inference/modelFolder';
import type { Session } from '../../inference/runtime';
import { EMPTY_KEY, keyOf } from '../../text/syllables';
import type { Reading } from '../language';
import { fieldOf } from '../tagging/ngrams';
import { editLeft, editRight, readSwaps, type StoredSwaps } from './edits';
import { JoinCandidates, MOST_JOINS } from './joinCandidates';
import { describeJoins } from './joinFeatures';
import type { JointModel, TwoParts } from './jointModel';
import { analysisKey, AS_LEFT, COMPOUND, extendBy, IN_TEXT, SIMPLE, WHOLE, type Lexicon } from './lexicon';
import { FeatureRows, logSumExp, scoreRows } from './ranker';
import { Records } from './records';
import { bySandhi, undoSandhi } from './sandhi';
import { toLetters, toSounds } from './sounds';
import { QUICK, SplitCandidates, THOROUGH } from './splitCandidates';
import { describeSplits } from './splitFeatures';

export const EDIT_FILES = { split: 'split.onnx', join: 'join.onnx', records: 'lexicon.bin', swaps: 'swaps.json' };
/** Names the hashed features in a card. A network that learned others would run, and rank at random. */
export const EDIT_COLUMN = 'edits-2';

const LEAST_PROBABILITY = 0.01;
/** Each unforced reading's parts are split in their turn, so fewer are kept. */
const LEAST_UNFORCED = 0.05;
/** What an analysis gains, in log-odds, by being the one that the training data gives. */
const KNOWN_ANALYSIS = 6;
/** What a word by sandhi is given where it leads. This is set, and not learned. */
const SANDHI_PROBABILITY = 0.9;

const STAYS_WHOLE: TwoParts = { whole: 1, readings: [] };

function readingsOf(ranks: Float32Array, least: number, partsOf: (index: number) => string[]): Reading[] {
  const total = logSumExp(ranks);
  const readings: Reading[] = [];
  for (let index = 0; index < ranks.length; index++) {
    const probability = Math.exp(ranks[index] - total);
    if (probability >= least) readings.push({ parts: partsOf(index).map(toLetters), probability });
  }
  return readings.length > 1 ? readings.sort((a, b) => b.probability - a.probability) : readings;
}

export class EditModel implements JointModel {
  readonly depth = 3;
  private readonly splits: SplitCandidates;
  private readonly joins: JoinCandidates;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly sessions: Record<'split' | 'join', Session>,
  ) {
    this.splits = new SplitCandidates(lexicon);
    this.joins = new JoinCandidates(lexicon);
  }

  static async load(folder: ModelFolder): Promise<EditModel> {
    if (folder.card.columns[0] !== EDIT_COLUMN) throw new Error('it reads other features, so train it again');
    const records = new Records(folder.file(EDIT_FILES.records));
    const swaps = readSwaps(JSON.parse(folder.file(EDIT_FILES.swaps).toString()) as StoredSwaps);
    const [split, join] = [await folder.session(EDIT_FILES.split), await folder.session(EDIT_FILES.join)];
    return new EditModel({ records, swaps }, { split, join });
  }

  private isKnown(word: number, left: number, right: number): boolean {
    return this.lexicon.records.get(analysisKey(word, left, right)) !== 0;
  }

  /** Running text has misspellings such as समाजिक, so being known is not enough: the commoner word stands higher. */
  private standing(sounds: string): number {
    const record = this.lexicon.records.get(keyOf(sounds));
    return fieldOf(record, IN_TEXT) + (record & (SIMPLE | COMPOUND) ? 1 : 0);
  }

  /** The dictionary lists most Sanskrit compounds with no analysis, so the network cannot learn them. */
  private fromSandhi(word: string): TwoParts | undefined {
    const asLeft = (left: string): number => fieldOf(this.lexicon.records.get(keyOf(left)), AS_LEFT);
    const parts = undoSandhi(word, (left) => this.standing(left) + asLeft(left));
    return parts && { whole: 0, readings: [{ parts: parts.map(toLetters), probability: 1 }] };
  }

  /** A training word that is its two parts unchanged needs no search, and most words of a text are such or whole. */
  private fromLexicon(word: string, key: number, record: number): TwoParts | undefined {
    if (record & WHOLE) return STAYS_WHOLE;
    if ((record & COMPOUND) === 0) return undefined;
    for (let cut = word.length - 1; cut > 0; cut--) {
      if (!this.isKnown(key, extendBy(EMPTY_KEY, word, 0, cut), extendBy(EMPTY_KEY, word, cut))) continue;
      return { whole: 0, readings: [{ parts: [word.slice(0, cut), word.slice(cut)].map(toLetters), probability: 1 }] };
    }
    return undefined;
  }

  async split(words: string[], force: boolean): Promise<TwoParts[]> {
    const listed = words.map((letters) => {
      const word = toSounds(letters);
      const key = keyOf(word);
      const record = this.lexicon.records.get(key);
      const loan = record & COMPOUND ? undefined : this.fromSandhi(word);
      const answer = loan ?? (force ? undefined : this.fromLexicon(word, key, record));
      const splits = answer ? [] : this.splits.of(word, force || record & COMPOUND ? THOROUGH : QUICK);
      return { word, key, record, answer, splits, from: 0 };
    });
    const rows = new FeatureRows(listed.reduce((sum, { splits }) => sum + splits.length + 1, 0));
    for (const entry of listed) {
      entry.from = rows.rows + 1;
      if (entry.splits.length > 0) describeSplits(rows, this.lexicon, entry.word, entry.splits);
    }
    const { ranks, evidence } = await scoreRows(this.sessions.split, rows);
    return listed.map(({ word, key, record, answer, splits, from }) => {
      if (splits.length === 0) return answer ?? STAYS_WHOLE;
      const to = from + splits.length;
      let logOdds = logSumExp(evidence.subarray(from, to)) - evidence[from - 1];
      const known = record & COMPOUND ? splits.findIndex((it) => this.isKnown(key, it.leftKey, it.rightKey)) : -1;
      if (known >= 0) {
        ranks[from + known] += KNOWN_ANALYSIS;
        logOdds = Math.max(logOdds, KNOWN_ANALYSIS);
      }
      const whole = 1 / (1 + Math.exp(logOdds));
      const least = force ? LEAST_PROBABILITY : LEAST_UNFORCED / (1 - whole);
      if (least > 1) return { whole, readings: [] };
      const readings = readingsOf(ranks.subarray(from, to), least, (index) => {
        const split = splits[index];
        return [editLeft(word.slice(0, split.cut), split, 'part'), editRight(word.slice(split.cut), split, 'part')];
      });
      return { whole, readings };
    });
  }

  async join(pairs: string[][]): Promise<Reading[][]> {
    const rows = new FeatureRows(pairs.length * MOST_JOINS);
    const listed = pairs.map((parts) => {
      const pair = parts.map(toSounds);
      const joins = this.joins.of(pair[0], pair[1]);
      const from = rows.rows;
      if (joins.length > 1) describeJoins(rows, this.lexicon, pair, joins);
      return { pair, joins, from };
    });
    const { ranks } = await scoreRows(this.sessions.join, rows);
    return listed.map(({ pair, joins, from }) => {
      const own = joins.length > 1 ? ranks.subarray(from, from + joins.length) : new Float32Array(1);
      const [left, right] = pair.map(keyOf);
      joins.forEach(({ word }, index) => {
        if (this.isKnown(keyOf(word), left, right)) own[index] += KNOWN_ANALYSIS;
      });
      return this.withSandhi(
        pair,
        readingsOf(own, LEAST_PROBABILITY, (index) => [joins[index].word]),
      );
    });
  }

  /** A known word that sandhi makes beats a rarer one that the network prefers. */
  private withSandhi([left, right]: string[], readings: Reading[]): Reading[] {
    const word = bySandhi(left, right);
    if (word === undefined || this.standing(word) <= this.standing(toSounds(readings[0].parts[0]))) return readings;
    const letters = toLetters(word);
    const others = readings
      .filter(({ parts }) => parts[0] !== letters)
      .map(({ parts, probability }) => ({ parts, probability: probability * (1 - SANDHI_PROBABILITY) }));
    return [{ parts: [letters], probability: SANDHI_PROBABILITY }, ...others];
  }
}
