import { join } from 'node:path';

export const TRAINING = __dirname;
export const MODELS = join(TRAINING, '..');
export const DOCS = join(MODELS, '../docs');
/** Ignored by git: the Python environment, and every trained network, so that an interrupted run resumes. */
export const CACHE = join(MODELS, '../.cache');
