import { percent, table } from '../markdown';
import { ALPHAS, BETA, BOLDEST, EPOCHS, EPSILONS, WIDTHS, type PaperModel } from './grid';
import type { ShippedReading } from './measureShipped';
import { CLASSES, interpolated, perplexity } from './paperModels';
import { LIST_LENGTH, LISTS, MARGINS, RIVAL_SHARE } from './simulatedLists';
import { PASSAGE_LENGTH, PASSAGES, PLACES, type Savings } from './typist';

export interface CompletionResult extends Savings {
  name: string;
  /** Miss rates. */
  trigram: number;
  line: number;
  document: number;
}

export interface RescoringResult {
  name: string;
  rate: number;
  weight?: number;
}

interface Results {
  /** For each token of the test text. */
  isVerb: boolean[];
  trigrams: Record<'small' | 'large', Float64Array>;
  grid: PaperModel[];
  shipped: ShippedReading;
  rescoring: RescoringResult[];
  completions: CompletionResult[];
}

/** Its Tables 4 and 5: alone, and with the trigram. */
const PAPER: Record<string, string> = { RNN: '62.9, 48.2', LSTM: '55.9, 46.4', CFR: '50.6, 45.1', TDW: '49.8, 44.2' };

const shown = (probabilities: Float64Array): string => perplexity(probabilities).toFixed(2);
const change = (from: number, to: number): string => `${to > from ? '+' : ''}${((to / from - 1) * 100).toFixed(1)}%`;

function paperSection({ isVerb, trigrams: { small, large }, grid }: Results): string[] {
  const verbs = (probabilities: Float64Array): Float64Array => probabilities.filter((_, index) => isVerb[index]);
  const find = (name: string, width: number): Float64Array =>
    (grid.find((model) => model.name === name && model.width === width) as PaperModel).test;
  const gains = (from: string, to: string, part = (all: Float64Array) => all): number[][] =>
    WIDTHS.map((width) => [from, to].map((name) => perplexity(part(find(name, width)))));
  const list = (pairs: number[][]): string => pairs.map(([from, to]) => change(from, to)).join(', ');
  const appears = gains('RNN', 'TDW').some(([from, to]) => to < 0.95 * from);
  const minutes = grid.reduce((sum, { seconds }) => sum + seconds, 0) / 60;
  return [
    "## The paper's models",
    `The recurrent networks have a class-factored output with ${CLASSES} classes, cut by frequency. CFR multiplies the
    frequencies of morphological verbs by β = ${BETA} first. TDW tunes the CFR network's class weights as it predicts.
    The LSTM has the same output as the RNN. "+ KN3" is an equal mixture with the trigram, on the small set (S) or with
    \`modern/\` added (L). "Verbs" are the ${percent(verbs(small).length / small.length)}% of tokens that are spelled
    like a stem of a morphological verb, whatever they mean in their sentence.`,
    `**Budget:** ${minutes.toFixed(1)} minutes of one core for all of these networks, ${EPOCHS} epochs and one seed
    each. They are ${WIDTHS.join(' and ')} wide, where the paper's are 400 to 700, and are not trained to convergence.`,
    table(
      ['Model', 'Width', 'Perplexity', 'Verbs', '+ KN3 (S)', 'Verbs', '+ KN3 (L)', 'The paper: alone, + KN3'],
      [
        ['KN3 (S)', '', shown(small), shown(verbs(small)), '', '', '', '55.2'],
        ['KN3 (L)', '', shown(large), shown(verbs(large)), '', '', '', ''],
        ...grid.map(({ name, width, test }) => {
          const mixed = interpolated(test, small);
          const figures = [test, verbs(test), mixed, verbs(mixed), interpolated(test, large)];
          return [name, width, ...figures.map(shown), PAPER[name]];
        }),
      ],
    ),
    `**The paper's gain ${appears ? 'appears in part' : 'does not appear'}.** There, CFR changes the RNN's perplexity by
    ${change(62.9, 50.6)}, and TDW changes CFR's by ${change(50.6, 49.8)}. Here, CFR changes it by
    ${list(gains('RNN', 'CFR'))} (on verbs ${list(gains('RNN', 'CFR', verbs))}), and TDW by
    ${list(gains('CFR', 'TDW'))} (on verbs ${list(gains('CFR', 'TDW', verbs))}).`,
    `TDW adds α / P(verb | class) to the class of each verb that is more probable than ε. As printed, the result sums
    to more than one, which lowers "perplexity" without predicting better. Every other figure here divides by the sum.
    ε (${EPSILONS.join(', ')}) and α (${ALPHAS.join(', ')}) are chosen on \`dev.txt\`.`,
    table(
      [
        'Width',
        'ε',
        'α',
        'Perplexity',
        'As printed',
        `As printed, with ε = ${BOLDEST.epsilon} and α = ${BOLDEST.alpha}`,
      ],
      grid.flatMap(({ width, test, tuning }) =>
        tuning ? [[width, tuning.epsilon, tuning.alpha, ...[test, ...tuning.asPrinted].map(shown)]] : [],
      ),
    ),
  ];
}

function shippedSection({ isVerb, trigrams: { small }, shipped }: Results): string[] {
  const row = (name: string, probabilities: Float64Array): string[] => [
    name,
    shown(probabilities),
    shown(probabilities.filter((_, index) => isVerb[index])),
    (perplexity(probabilities) / perplexity(small)).toFixed(3),
  ];
  return [
    '## The shipped Tibetan model',
    `Its [card](../../models/tibetan-prediction/README.md) has its recipe and its cost. It also learns from \`modern/\`,
    and knows more syllables: for these figures, all those outside the paper's vocabulary are summed into the unknown
    symbol. The test text is read as one document, and the last row draws on the part of it that has been read, as no
    model above does. The paper's best ratio is 0.80.`,
    table(
      ['Model', 'Perplexity', 'Verbs', 'Ratio to KN3 (S)'],
      [
        row('Its LSTM alone', shipped.network),
        row('Its LSTM + KN3 (S)', interpolated(shipped.network, small)),
        row("As shipped: the LSTM, a 4-gram table and the document's own text", shipped.whole),
      ],
    ),
  ];
}

function completionSection({ completions }: Results): string[] {
  return [
    '## Completions',
    `On each language's held-out news, through the code that serves the editor. A miss is a syllable that starts none
    of the first five completions, before any of it is typed, at ${PLACES} evenly spaced places (one standard error is
    about 0.9 points). The trigram backs off with Kneser-Ney smoothing, has the same tokens, and learns from the same
    news, with or without the other text, whichever misses less. \`tsheg predict\` sees the line alone; the editor also
    sees the document above it. A Tibetan line is about an article long, and a Dzongkha line is a sentence.`,
    table(
      ['Language', 'Trigram misses, %', 'Line alone', 'Change', 'With the document', 'Change'],
      completions.map(({ name, trigram, line, document }) => [
        name,
        percent(trigram),
        ...[line, document].flatMap((rate) => [percent(rate), change(trigram, rate)]),
      ]),
    ),
    `The simulated typist writes ${PASSAGES} evenly spaced passages of ${PASSAGE_LENGTH} characters, each below the
    text before it. A character costs one key, spaces and punctuation included. So does taking a right completion from
    the first five. The last column also charges a key for each step down the list. No person's typing was measured.`,
    table(
      ['Language', 'Keys saved, %', 'Counting arrow keys'],
      completions.map(({ name, saved, savedWithArrows }) => [name, percent(saved), percent(savedWithArrows)]),
    ),
  ];
}

function rescoringSection({ rescoring }: Results): string[] {
  return [
    '## Rescoring simulated N-best lists',
    `The paper's recogniser and recordings are not available, so these lists are **simulated** and say nothing about
    speech. In ${LISTS} clauses of the test text, ${RIVAL_SHARE * 100}% of the syllables get a rival: another stem of
    the same verb, or else a syllable one letter away. The right one leads by a margin drawn evenly from ${MARGINS[0]}
    to ${MARGINS[1]}, and a list has the ${LIST_LENGTH} best readings. Each model's weight is chosen on lists from
    \`dev.txt\`. The paper's networks are those ${WIDTHS.at(-1)} wide.`,
    table(
      ['Choice', 'Weight', 'Syllable error rate, %'],
      rescoring.map(({ name, weight = '', rate }) => [name, weight, percent(rate)]),
    ),
  ];
}

export function page(results: Results): string[] {
  const paragraphs = [
    '# The verb-aware language model',
    `\`npm run experiment -- language-model --data DIR\` writes this page. It repeats "Morphological Verb-Aware Tibetan
    Language Model" (Khysru, Jin and Dang, IEEE Access, 2019) on other news, so the paper's perplexities and these are
    not the same measurement. A token is a syllable, a run of shads or a line end, and all but the 2,472 commonest are
    one unknown symbol. Perplexities are over the ${results.isVerb.length.toLocaleString('en')} tokens of
    \`bo/news/test.txt\`, and the networks run through ONNX Runtime.`,
    ...[paperSection, shippedSection, completionSection, rescoringSection].flatMap((section) => section(results)),
  ];
  return paragraphs.map((paragraph) => paragraph.replaceAll('\n    ', ' '));
}
