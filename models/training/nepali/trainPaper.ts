// The paper's networks: an encoder-decoder that joins, and a window tagger and an encoder-decoder that split.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORK_FILE } from '../../../server/src/inference/modelFolder';
import { COMPOUNDS_ROLE, nepali } from '../../../server/src/languages/nepali';
import { padded, SYMBOLS, symbolsOf, targetOf } from '../../../server/src/languages/nepali/encoderDecoder';
import { joinWindow, letterRows, PAPER_FILES, PAPER_LENGTHS } from '../../../server/src/languages/nepali/paperModel';
import { WINDOW_TAGS, type Window } from '../../../server/src/languages/nepali/paperModel';
import { normalWord } from '../../../server/src/text/devanagariScript';
import { NO_TARGET, type Job } from '../job';
import { writeModel } from '../modelFolder';
import { CACHE } from '../paths';
import { adam } from '../stages';
import { trainNetwork } from '../trainNetwork';
import { sharedEnd, sharedStart } from './align';
import type { Analysis } from './data';
import type { Task } from './measure';

/** The paper's Table 5. */
export const LATENT = { join: 16, split: 128 };
export const BATCH_WORDS = 64;
export const WINDOW_WIDTH = 64;
/** The paper names no optimiser. */
export const RATES = { join: 0.02, split: 0.01, window: 0.01 };
/** A window has at least this many letters of each part. */
const CONTEXT = 2;

export type Epochs = Record<Task | 'window', number>;

interface Rewrite extends Window {
  target: string;
}

/** There is none for a word that changes too far from its joint for the paper's lengths. */
export function rewriteOf(task: Task, analysis: Analysis): Rewrite | undefined {
  const [word, left, right] = [analysis.word, ...analysis.parts].map(normalWord);
  let window = joinWindow([left, right]);
  if (task === 'split') {
    const from = Math.min(sharedStart(word, left), Math.max(left.length - CONTEXT, 0));
    const to = word.length - Math.min(sharedEnd(word, right), Math.max(right.length - CONTEXT, 0));
    window = { before: word.slice(0, from), letters: word.slice(from, to), after: word.slice(to) };
  }
  const { before, letters, after } = window;
  const output = task === 'join' ? word : `${left}+${right}`;
  const target = output.slice(before.length, output.length - after.length);
  const { input, output: longest } = PAPER_LENGTHS[task];
  const fits = letters.length > 0 && letters.length <= input && target.length <= longest;
  return fits && before + target + after === output ? { ...window, target } : undefined;
}

function windowJob(rewrites: Rewrite[], epochs: number): Job {
  const datasetOf = (some: Rewrite[]): Int32Array => {
    const { keys, length } = letterRows(some.map(({ before, letters, after }) => before + letters + after));
    const tags = some.flatMap(({ before, letters, after }) => [
      ...[before, letters, after].flatMap((stretch, index) => Array.from(stretch, () => index % 2)),
      NO_TARGET,
    ]);
    return Int32Array.from([...keys.subarray(0, length), NO_TARGET, ...tags]);
  };
  const dataset = datasetOf(rewrites);
  const batchRows = Math.round((BATCH_WORDS * dataset.length) / 2 / rewrites.length);
  return {
    columns: [{ size: SYMBOLS, dim: 32, contextual: false }],
    tags: WINDOW_TAGS.length,
    design: { kind: 'lstm', widths: [WINDOW_WIDTH] },
    stages: [adam(dataset, 'tags', epochs, RATES.window, batchRows, 0)],
    // Nothing is chosen on it: it only scales the scores.
    dev: datasetOf(rewrites.slice(0, 200)),
    seed: 1,
  };
}

/** Trains the networks of these tasks, into a folder that `--model` loads. */
export async function trainPaper(
  name: string,
  tasks: readonly Task[],
  analyses: Analysis[],
  epochs: Epochs,
): Promise<{ directory: string; seconds: number }> {
  const files: Record<string, Buffer> = {};
  let seconds = 0;
  const train = async (part: string, job: object, module?: string): Promise<(file: string) => Buffer> => {
    const { directory, cost } = await trainNetwork(`nepali-paper-${name}-${part}`, job, module);
    seconds += cost.seconds;
    return (file) => readFileSync(join(directory, file));
  };
  for (const task of tasks) {
    const rewrites = analyses.flatMap((analysis) => rewriteOf(task, analysis) ?? []);
    const targets = rewrites.map(({ target }) => targetOf(target));
    const job = {
      sources: padded(
        rewrites.map(({ letters }) => symbolsOf(letters)),
        PAPER_LENGTHS[task].input,
      ),
      targets: padded(targets, Math.max(...targets.map(({ length }) => length))),
      examples: rewrites.length,
      symbols: SYMBOLS,
      latent: LATENT[task],
      stage: adam(undefined, 'tags', epochs[task], RATES[task], BATCH_WORDS, 0),
      seed: 1,
    };
    const read = await train(task, job, 'networks.encoder_decoder');
    files[PAPER_FILES[task].encoder] = read('encoder.onnx');
    files[PAPER_FILES[task].decoder] = read(NETWORK_FILE);
    if (task === 'split')
      files[PAPER_FILES.window] = (await train('window', windowJob(rewrites, epochs.window)))(NETWORK_FILE);
  }
  const directory = join(CACHE, 'models', `nepali-paper-${name}`);
  writeModel(directory, { language: nepali.code, role: COMPOUNDS_ROLE, columns: ['letter'], tags: WINDOW_TAGS }, files);
  return { directory, seconds };
}
