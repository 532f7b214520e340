import { Segmenter } from '../../../server/src/features/segmenter';
import { createRuntime } from '../../../server/src/inference/runtime';
import { MODELS } from '../paths';

/** The product's own path to a model's folder, or else to the shipped models. */
export function segmenterFor(model?: string): Segmenter {
  return new Segmenter({ modelsDirectory: MODELS, model, runtime: createRuntime() });
}
