import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORK_FILE } from '../../../server/src/inference/modelFolder';
import { createRuntime } from '../../../server/src/inference/runtime';
import { LanguageModel, PREDICTION_ROLE } from '../../../server/src/languages/prediction/languageModel';
import { SETTINGS_FILE, type Settings } from '../../../server/src/languages/prediction/languageModel';
import { NgramTable } from '../../../server/src/languages/prediction/ngramTable';
import { RecurrentNetwork } from '../../../server/src/languages/prediction/recurrentNetwork';
import { VOCABULARY_FILE, type Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { writeModel } from '../modelFolder';
import type { Trained } from '../trainNetwork';
import { symbolsOf } from './corpus';
import type { LanguageData } from './data';
import { examplesOf, fitGate, type Example } from './gate';
import { kneserNey } from './kneserNey';
import type { Recipe } from './network';

/** The gate learns from this much of dev as whole documents, and from as much again in short pieces. */
const GATE_LENGTH = 100_000;
const PIECE_LENGTH = 300;

function stateWidthOf({ cell, width }: Recipe): number {
  return cell === 'lstm' ? 2 * width : width;
}

export async function openNetwork(trained: Trained, recipe: Recipe, { size }: Vocabulary): Promise<RecurrentNetwork> {
  const session = await createRuntime().open(readFileSync(join(trained.directory, NETWORK_FILE)));
  return new RecurrentNetwork(session, size, stateWidthOf(recipe));
}

async function gateExamples(model: LanguageModel, dev: string[]): Promise<Example[]> {
  const text = dev.join('\n');
  // A new document has little to remember, and the gate must know that case too.
  const pieces = text.slice(-GATE_LENGTH / 2).match(new RegExp(`.{1,${PIECE_LENGTH}}[་།]`, 'gu')) ?? [];
  const examples: Example[][] = [];
  for (const own of [text.slice(0, GATE_LENGTH), ...pieces]) examples.push(await examplesOf(model, own));
  return examples.flat();
}

/** Adds the n-gram tables and the gate to a trained network, and writes the model's folder. */
export async function assemble(directory: string, data: LanguageData, trained: Trained, recipe: Recipe): Promise<void> {
  const { code, vocabulary, tables, dev } = data;
  const files = Object.entries(tables).map(([name, { corpora, leastCounts }]): [string, Buffer] => [
    `${name}.bin`,
    kneserNey(symbolsOf(corpora, vocabulary), vocabulary.size, leastCounts).toFile(),
  ]);
  const ungated = new LanguageModel(
    vocabulary,
    await openNetwork(trained, recipe, vocabulary),
    files.map(([, file]) => NgramTable.read(file, vocabulary.size)),
    [],
  );
  const settings: Settings = {
    stateWidth: stateWidthOf(recipe),
    tables: files.map(([name]) => name),
    gate: fitGate(await gateExamples(ungated, dev)),
  };
  writeModel(
    directory,
    { language: code, role: PREDICTION_ROLE, columns: ['symbol'], tags: [] },
    {
      [NETWORK_FILE]: readFileSync(join(trained.directory, NETWORK_FILE)),
      [VOCABULARY_FILE]: vocabulary.spellings.join('\n'),
      [SETTINGS_FILE]: `${JSON.stringify(settings)}\n`,
      ...Object.fromEntries(files),
    },
  );
}
