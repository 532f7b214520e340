import type { ModelFolder } from '../../inference/modelFolder';
import { EMPTY_KEY, extendKey } from '../../text/syllables';
import { MOST_OWN_SYMBOLS } from './encoder';
import { Advisers, mix, mixOne, type Gate, type Panel } from './mixture';
import { NgramTable } from './ngramTable';
import { RecurrentNetwork, type Step } from './recurrentNetwork';
import { Vocabulary, VOCABULARY_FILE } from './vocabulary';

export const PREDICTION_ROLE = 'prediction';
export const SETTINGS_FILE = 'settings.json';
/** How many symbols before the cursor the network reads. */
const NETWORK_CONTEXT = { least: 14, most: 28 };

export interface Settings {
  stateWidth: number;
  /** The files of the n-gram tables. */
  tables: string[];
  gate: Gate;
}

/** The text alone decides it, by the least hash, and it mostly stays where it is as the text grows. */
function contextStart(history: Int32Array): number {
  const hashAt = (at: number): number => extendKey(extendKey(EMPTY_KEY, history[at - 1]), history[at]);
  let start = history.length - NETWORK_CONTEXT.most;
  if (start <= 0) return 0;
  for (let at = start + 1; at <= history.length - NETWORK_CONTEXT.least; at++) {
    if (hashAt(at) < hashAt(start)) start = at;
  }
  return start;
}

/** A recurrent network, n-gram tables and the document's own text, mixed as the evidence at each place suggests. */
export class LanguageModel {
  private readonly advisers: Advisers;
  private readonly mixed: Float32Array;
  private lastContext?: { symbols: Int32Array; step: Promise<Step> };

  constructor(
    readonly vocabulary: Vocabulary,
    readonly network: RecurrentNetwork,
    tables: NgramTable[],
    private readonly gate: Gate,
  ) {
    this.mixed = new Float32Array(vocabulary.size + MOST_OWN_SYMBOLS);
    this.advisers = new Advisers(tables, this.mixed.length);
  }

  static async load(folder: ModelFolder): Promise<LanguageModel> {
    const vocabulary = new Vocabulary(folder.file(VOCABULARY_FILE).toString().split('\n'));
    const { stateWidth, tables, gate } = JSON.parse(folder.file(SETTINGS_FILE).toString()) as Settings;
    return new LanguageModel(
      vocabulary,
      new RecurrentNetwork(await folder.session(), vocabulary.size, stateWidth),
      tables.map((name) => NgramTable.read(folder.file(name), vocabulary.size)),
      gate,
    );
  }

  /** The network's reading of a text's end. The last one is kept, since the next usually carries on from it. */
  prime(history: Int32Array): Promise<Step> {
    const symbols = history.slice(contextStart(history));
    const last = this.lastContext;
    const step = last?.symbols.every((symbol, index) => symbol === symbols[index])
      ? last.step.then((from) => this.network.read(symbols.subarray(last.symbols.length), from))
      : this.network.read(symbols);
    this.lastContext = { symbols, step };
    return step;
  }

  consult(history: Int32Array, end: number, network: Float32Array): Panel {
    return this.advisers.consult(history, end, network);
  }

  probability(panel: Panel, symbol: number): number {
    return mixOne(panel, this.gate, symbol);
  }

  /** The distribution after `history[end - 1]`, given the network's. It is good only until the next call. */
  distribution(history: Int32Array, end: number, network: Float32Array): Float32Array {
    mix(this.consult(history, end, network), this.gate, this.mixed);
    return this.mixed;
  }
}
