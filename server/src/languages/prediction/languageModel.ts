import type { ModelFolder } from '../../inference/modelFolder';
import { MOST_OWN_SYMBOLS } from './encoder';
import { Advisers, mix, type Gate, type Panel } from './mixture';
import { NgramTable } from './ngramTable';
import { RecurrentNetwork, type Step } from './recurrentNetwork';
import { Vocabulary, VOCABULARY_FILE } from './vocabulary';

export const PREDICTION_ROLE = 'prediction';
export const SETTINGS_FILE = 'settings.json';
/** How many symbols before the cursor the network reads. */
const NETWORK_CONTEXT = 20;

export interface Settings {
  stateWidth: number;
  /** The files of the n-gram tables. */
  tables: string[];
  gate: Gate;
}

/** A recurrent network, n-gram tables and the document's own text, mixed as the evidence at each place suggests. */
export class LanguageModel {
  private readonly advisers: Advisers;
  private readonly mixed: Float32Array;
  private lastContext?: { key: string; step: Promise<Step> };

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

  /** The network's reading of a text's end. It is the same for each key of a syllable, so the last one is kept. */
  prime(history: Int32Array): Promise<Step> {
    const context = history.slice(-NETWORK_CONTEXT);
    const key = context.join();
    if (this.lastContext?.key !== key) this.lastContext = { key, step: this.network.read(context) };
    return this.lastContext.step;
  }

  consult(history: Int32Array, end: number, network: Float32Array): Panel {
    return this.advisers.consult(history, end, network);
  }

  /** The distribution after `history[end - 1]`, given the network's. It is good only until the next call. */
  distribution(history: Int32Array, end: number, network: Float32Array): Float32Array {
    mix(this.consult(history, end, network), this.gate, this.mixed);
    return this.mixed;
  }
}
