import type { Models } from '../../inference/modelStore';
import type { Predictor } from './predictor';
import { continuationsOf } from './continuations';
import { LanguageModel, PREDICTION_ROLE } from './languageModel';
import { scoreText } from './scoring';

export async function loadPredictor(models: Models): Promise<Predictor> {
  const model = await models.open(PREDICTION_ROLE, (folder) => LanguageModel.load(folder));
  return {
    continuations: (cursor) => continuationsOf(model, cursor),
    score: (text, before) => scoreText(model, text, before),
  };
}
