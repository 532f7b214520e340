// The shipped model: a CNN with the paper's joint tags, and a far faster word finder that learns from it.
import { ROLE_TAGS } from '../../../server/src/languages/burmese/roles';
import type { Stage } from '../job';
import type { Lesson } from '../tagging/dataset';
import { trainTagger } from '../tagging/trainTagger';
import type { Trained } from '../trainNetwork';
import type { BurmeseData } from './data';

function stage(dataset: Lesson[], objective: Stage['objective'], epochs: number, rate: number): Stage<Lesson[]> {
  return { dataset, objective, epochs, rate, optimizer: 'adam', schedule: 'decay', batchRows: 1024, weightDecay: 0.1 };
}

/** `main` is the part of the lessons that is most like what people write, and so comes last. */
export function trainRoles({ knowledge, dev }: BurmeseData, all: Lesson[], main: Lesson[]): Promise<Trained> {
  return trainTagger({
    name: 'roles',
    language: 'my',
    knowledge,
    columns: {
      syllable: { dim: 64, dropout: 0.05 },
      suffix2: { dim: 8 },
      habits: { dim: 8 },
      pair: { dim: 6, dropout: 0.35 },
      bond: { dim: 8, dropout: 0.1 },
      pairEdges: { dim: 8 },
      dictionary: { dim: 12 },
      corpusWords: { dim: 12, dropout: 0.1 },
      dictionaryGrades: { dim: 12 },
      corpusGrades: { dim: 12, dropout: 0.05 },
    },
    tags: ROLE_TAGS,
    design: { kind: 'cnn', widths: [112, 112, 112, 112], dropout: 0.2 },
    stages: [stage(all, 'tags', 7, 0.005), stage(main, 'tags', 3, 0.0015)],
    dev,
  });
}
