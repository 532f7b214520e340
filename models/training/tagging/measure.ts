import { evaluate, type Evaluation } from '../../../server/src/features/evaluation/score';
import { Segmenter } from '../../../server/src/features/segmenter';
import { createRuntime } from '../../../server/src/inference/runtime';
import type { Scan } from '../../../server/src/text/scanner';
import { MODELS } from '../paths';

/** The product's own path to a model's folder, or else to the shipped models. */
export function segmenterFor(model?: string): Segmenter {
  return new Segmenter({ modelsDirectory: MODELS, model, runtime: createRuntime() });
}

export async function measure(segmenter: Segmenter, gold: Scan, training?: Scan): Promise<Evaluation> {
  return evaluate(gold, await segmenter.segment(gold.text), training);
}
