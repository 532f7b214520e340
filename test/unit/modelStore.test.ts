import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Segmenter } from '../../server/src/features/segmenter';
import { createRuntime } from '../../server/src/inference/runtime';
import { tokensOf } from '../../server/src/text/marks';
import { MODELS } from '../segmenting';

test("the user's own model is read once, for its check and for its use", async () => {
  const model = mkdtempSync(join(tmpdir(), 'tsheg-model-'));
  cpSync(join(MODELS, 'dzongkha'), model, { recursive: true });
  const segmenter = new Segmenter({ modelsDirectory: MODELS, model, runtime: createRuntime() });
  await segmenter.checkOwnModel().finally(() => rmSync(model, { recursive: true }));
  expect(tokensOf((await segmenter.segment('ཁོ་སློབ་དཔོན་ཨིན')).marks)).toHaveLength(3);
});
