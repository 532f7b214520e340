// Fits the weights that mix a model's parts, on text that none of the parts has seen.
import { Encoder } from '../../../server/src/languages/prediction/encoder';
import type { LanguageModel } from '../../../server/src/languages/prediction/languageModel';
import { sharesOf, votersOf, votesFor, type Gate } from '../../../server/src/languages/prediction/mixture';
import { UNKNOWN } from '../../../server/src/languages/prediction/vocabulary';

const EPOCHS = 12;
const RATE = 0.15;
/** A prime: stepping by it visits all the examples in a scattered order. */
const STRIDE = 1_000_003;

export interface Example {
  evidence: number[];
  voters: boolean[];
  /** What each member gave the symbol that came. */
  probabilities: number[];
}

export async function examplesOf(model: LanguageModel, text: string): Promise<Example[]> {
  const history = Int32Array.from(new Encoder(model.vocabulary).encode(text));
  const examples: Example[] = [];
  await model.network.read(history.subarray(0, -1), undefined, (next, index) => {
    const panel = model.consult(history, index + 1, next);
    const came = history[index + 1];
    const isNew = came >= next.length && panel.opinions[0].weights[came] === 0;
    const probabilities = votesFor(isNew ? UNKNOWN : came, panel);
    examples.push({ evidence: panel.evidence, voters: votersOf(panel), probabilities });
  });
  return examples;
}

/** Maximum likelihood, by Adagrad. */
export function fitGate(examples: Example[]): Gate {
  const { voters: members, evidence: features } = examples[0];
  const gate = members.map(() => features.map(() => 0));
  const squares = members.map(() => features.map(() => 1));
  for (let step = 0; step < EPOCHS * examples.length; step++) {
    const { evidence, voters, probabilities } = examples[(step * STRIDE) % examples.length];
    const shares = sharesOf(gate, evidence, voters);
    const mixed = shares.reduce((sum, share, member) => sum + share * probabilities[member], 0);
    shares.forEach((share, member) => {
      const error = (share * probabilities[member]) / mixed - share;
      for (let index = 0; share > 0 && index < evidence.length; index++) {
        const gradient = error * evidence[index];
        gate[member][index] += (RATE * gradient) / Math.sqrt((squares[member][index] += gradient * gradient));
      }
    });
  }
  return gate.map((weights) => weights.map((weight) => Number(weight.toFixed(3))));
}
