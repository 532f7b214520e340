import { readCard, readFolder } from '../../../server/src/inference/modelFolder';
import { Network } from '../../../server/src/inference/network';
import { createRuntime } from '../../../server/src/inference/runtime';
import type { WordFinder } from '../../../server/src/languages/language';
import { BoundaryTagger } from '../../../server/src/languages/tagging/boundaryTagger';
import { FeatureEncoder } from '../../../server/src/languages/tagging/featureEncoder';
import { BREAK } from '../../../server/src/text/syllables';
import { NO_TARGET, SOFT_SCALE } from '../job';
import type { Trained } from '../trainNetwork';
import type { Lesson } from './dataset';
import type { Passage } from './folds';

/** For each passage and row, a tagger's probability that a word starts there. */
export async function opinionsOf(
  { directory }: Trained,
  passages: Passage[],
  Finder: new (network: Network, encoder: FeatureEncoder) => WordFinder = BoundaryTagger,
): Promise<Float32Array[]> {
  const card = await readCard(directory);
  const network = new Network(await (await readFolder(directory, card, createRuntime())).session(), card);
  const opinions: Float32Array[] = [];
  for (const { scan, knowledge } of passages) {
    const probabilities = new Float32Array(scan.text.length);
    const tagger = new Finder(network, new FeatureEncoder(card.columns, knowledge));
    await tagger.markWords({ ...scan, marks: Uint8Array.from(scan.marks), probabilities });
    const { starts, length } = scan.syllables;
    opinions.push(Float32Array.from({ length }, (_, row) => probabilities[starts[row]] ?? 0));
  }
  return opinions;
}

/** Soft targets for the gaps inside each run: the mean of the teachers' opinions. */
export function withOpinions(passages: Passage[], teachers: Float32Array[][]): Lesson[] {
  return passages.map((passage, index) => {
    const { starts, length } = passage.scan.syllables;
    const targetAt = (row: number): number => {
      if (starts[row] === BREAK || starts[row - 1] === BREAK) return NO_TARGET;
      const total = teachers.reduce((sum, opinions) => sum + opinions[index][row], 0);
      return Math.round((SOFT_SCALE * total) / teachers.length);
    };
    return { ...passage, targets: Int32Array.from({ length }, (_, row) => targetAt(row)) };
  });
}
