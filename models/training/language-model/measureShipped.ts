import { ModelStore } from '../../../server/src/inference/modelStore';
import { createRuntime } from '../../../server/src/inference/runtime';
import { LANGUAGES } from '../../../server/src/languages';
import type { Language } from '../../../server/src/languages/language';
import { Encoder } from '../../../server/src/languages/prediction/encoder';
import { LanguageModel, PREDICTION_ROLE } from '../../../server/src/languages/prediction/languageModel';
import { UNKNOWN } from '../../../server/src/languages/prediction/vocabulary';
import { MODELS } from '../paths';

export function languageOf(code: string): Language {
  return LANGUAGES.find((language) => language.code === code) as Language;
}

export function openShipped(code: string): Promise<LanguageModel> {
  const store = new ModelStore({ modelsDirectory: MODELS, runtime: createRuntime() }, LANGUAGES);
  return store.of(languageOf(code)).open(PREDICTION_ROLE, (folder) => LanguageModel.load(folder));
}

export interface ShippedReading {
  network: Float64Array;
  whole: Float64Array;
}

/** Reads lines as one document. All symbols from `size` on count as the unknown one, as they do in a smaller model. */
export async function readShipped(model: LanguageModel, lines: string[], size: number): Promise<ShippedReading> {
  const history = Int32Array.from(new Encoder(model.vocabulary).encode(`${lines.join('\n')}\n`));
  const probabilityOf = (distribution: Float32Array, symbol: number): number =>
    symbol !== UNKNOWN && symbol < size
      ? distribution[symbol]
      : distribution.subarray(size).reduce((sum, probability) => sum + probability, distribution[UNKNOWN]);
  const [network, whole] = [new Float64Array(history.length - 1), new Float64Array(history.length - 1)];
  await model.network.read(history.subarray(0, -1), undefined, (next, index) => {
    network[index] = probabilityOf(next, history[index + 1]);
    whole[index] = probabilityOf(model.distribution(history, index + 1, next), history[index + 1]);
  });
  return { network, whole };
}
