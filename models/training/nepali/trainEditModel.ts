import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORK_FILE } from '../../../server/src/inference/modelFolder';
import { COMPOUNDS_ROLE, nepali } from '../../../server/src/languages/nepali';
import { EDIT_COLUMN, EDIT_FILES } from '../../../server/src/languages/nepali/editModel';
import { readSwaps } from '../../../server/src/languages/nepali/edits';
import { JoinCandidates } from '../../../server/src/languages/nepali/joinCandidates';
import { describeJoins } from '../../../server/src/languages/nepali/joinFeatures';
import { WHOLE, type Lexicon } from '../../../server/src/languages/nepali/lexicon';
import { DENSE_SLOTS, FeatureRows, LINEAR_SLOTS } from '../../../server/src/languages/nepali/ranker';
import { Records } from '../../../server/src/languages/nepali/records';
import { SplitCandidates } from '../../../server/src/languages/nepali/splitCandidates';
import { describeSplits } from '../../../server/src/languages/nepali/splitFeatures';
import { writeNgrams } from '../../../server/src/languages/tagging/ngrams';
import { keyOf } from '../../../server/src/text/syllables';
import { writeModel } from '../modelFolder';
import { adam } from '../stages';
import { trainNetwork } from '../trainNetwork';
import { lotOf } from './data';
import type { Examples, Joint } from './examples';
import { countSwaps, countText, countWords, mark, type Counts } from './knowledge';
import { PLURALS } from './usage';

const RATE = 0.01;
const WEIGHT_DECAY = 0.1;
const FOLDS = 10;
const MADE_UP_EVERY = 2;
/** To the splitter. The dictionary's words are few and hard, and a longer word has no one split in two. */
const TIMES_SHOWN: Record<Joint['source'], number> = { dictionary: 3, postpositions: 1, chain: 1, longer: 0 };

interface RankerDesign {
  width: number;
  dropout: number;
  /** How often a linear weight is left out in training. */
  featureDropout: number;
  epochs: number;
  batchWords: number;
}

export interface Recipe {
  split: RankerDesign;
  join: RankerDesign;
  /** One in this many of the words that stay whole is an example. It sets how readily a word is split. */
  wholeEvery: number;
}

/** Every word's candidates, end to end. */
class Choices {
  readonly rows = new FeatureRows();
  /** For each row, whether it is a right answer. */
  readonly right: number[] = [];
  /** For each word, how many rows it has. */
  readonly sizes: number[] = [];

  /** A word whose answer is not among its candidates teaches nothing. */
  add(isRight: boolean[], describe: (rows: FeatureRows) => void): void {
    if (isRight.length < 2 || !isRight.includes(true)) return;
    describe(this.rows);
    this.right.push(...isRight.map(Number));
    this.sizes.push(isRight.length);
  }
}

/** The data puts postpositions on known words alone, but writers put them on any name or verb form. */
function madeUpHost(word: string, { simple, unlisted }: Examples): string {
  const pick = (words: string[], purpose: string): string => words[lotOf(word, words.length, purpose)];
  const real = pick(unlisted, 'host');
  return lotOf(word, 3, 'real host') === 0 ? real : pick(simple, 'start').slice(0, 4) + real.slice(-3);
}

function lexiconOf(counts: Counts, joints: Joint[]): Lexicon {
  return { records: new Records(writeNgrams(counts)), swaps: readSwaps(countSwaps(joints)) };
}

/**
 * Each example is described by what the other folds know. A network that met only words from its own tables would
 * trust them too much on new ones.
 */
function listChoices(examples: Examples, text: Counts, wholeEvery: number): Record<'split' | 'join', Choices> {
  const choices = { split: new Choices(), join: new Choices() };
  const wholeWords = examples.counterexamples.filter((word) => lotOf(word, wholeEvery, 'whole') === 0);
  const endings = new Set(examples.joints.flatMap(({ parts, source }) => (source === 'postpositions' ? parts[1] : [])));
  for (let fold = 0; fold < FOLDS; fold++) {
    const inFold = (word: string): boolean => lotOf(word, FOLDS, 'fold') === fold;
    const hidden = new Set(wholeWords.filter(inFold));
    const others = examples.joints.filter(({ word }) => !inFold(word));
    const lexicon = lexiconOf(
      countWords(
        text,
        others,
        examples.simple.filter((word) => !hidden.has(word)),
      ),
      others,
    );
    const candidates = { split: new SplitCandidates(lexicon), join: new JoinCandidates(lexicon) };
    const addSplit = (word: string, [left, right]: number[]): void => {
      const splits = candidates.split.of(word);
      const isRight = splits.map(({ leftKey, rightKey }) => leftKey === left && rightKey === right);
      choices.split.add([hidden.has(word), ...isRight], (rows) => describeSplits(rows, lexicon, word, splits));
    };
    for (const word of hidden) addSplit(word, []);
    for (const { word, parts, source } of examples.joints.filter(({ word }) => inFold(word))) {
      for (let time = 0; time < TIMES_SHOWN[source]; time++) addSplit(word, parts.map(keyOf));
      if (source === 'postpositions' && lotOf(word, MADE_UP_EVERY, 'made up') === 0) {
        const host = madeUpHost(word, examples);
        // The data has हरूमा as one part, and lacks most of the rarer chains, such as हरूद्वारा.
        const isNewChain = !endings.has(PLURALS[0] + parts[1]) && !PLURALS.some((it) => parts[1].startsWith(it));
        for (const left of isNewChain ? [host, host + PLURALS[0]] : [host]) {
          addSplit(left + parts[1], [left, parts[1]].map(keyOf));
        }
      }
      // Postpositions are joined unchanged, and a third of them are enough to show it.
      if (source === 'postpositions' && lotOf(word, 3, 'join') > 0) continue;
      const joins = candidates.join.of(parts[0], parts[1]);
      choices.join.add(
        joins.map((it) => it.word === word),
        (rows) => describeJoins(rows, lexicon, parts, joins),
      );
    }
  }
  return choices;
}

async function trainRanker(
  task: 'split' | 'join',
  { rows, right, sizes }: Choices,
  { epochs, batchWords, ...design }: RankerDesign,
): Promise<Buffer> {
  const job = {
    ...design,
    stage: adam(undefined, 'tags', epochs, RATE, batchWords, WEIGHT_DECAY),
    features: rows.features,
    right: Int32Array.from(right),
    sizes: Int32Array.from(sizes),
    denseColumns: rows.denseColumns,
    denseSlots: DENSE_SLOTS,
    linearSlots: LINEAR_SLOTS,
    firstIsWhole: task === 'split',
    seed: 1,
  };
  const { directory } = await trainNetwork(`nepali-${task}`, job, 'networks.ranker');
  return readFileSync(join(directory, NETWORK_FILE));
}

export async function trainEditModel(examples: Examples, recipe: Recipe, directory: string): Promise<void> {
  const text = countText(examples);
  const choices = listChoices(examples, text, recipe.wholeEvery);
  const counts = countWords(text, examples.joints, examples.simple);
  for (const word of examples.whole) mark(counts, keyOf(word), WHOLE);
  writeModel(
    directory,
    { language: nepali.code, role: COMPOUNDS_ROLE, columns: [EDIT_COLUMN], tags: [] },
    {
      [EDIT_FILES.split]: await trainRanker('split', choices.split, recipe.split),
      [EDIT_FILES.join]: await trainRanker('join', choices.join, recipe.join),
      [EDIT_FILES.records]: writeNgrams(counts),
      [EDIT_FILES.swaps]: `${JSON.stringify(countSwaps(examples.joints))}\n`,
    },
  );
}
