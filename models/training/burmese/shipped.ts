// The shipped model: a CNN with the paper's joint tags, and a far faster word finder that learns from it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORK_FILE, readCard } from '../../../server/src/inference/modelFolder';
import { burmese } from '../../../server/src/languages/burmese';
import { JointWordFinder } from '../../../server/src/languages/burmese/jointWordFinder';
import { ROLES_CARD_FILE, ROLES_NETWORK_FILE } from '../../../server/src/languages/burmese/model';
import { B_PREFIX, B_ROOT, B_SINGLE, ROLE_TAGS } from '../../../server/src/languages/burmese/roles';
import { NO_TARGET, type Stage } from '../job';
import { adam } from '../stages';
import { GAP_TAGS, type Lesson } from '../tagging/dataset';
import { opinionsOf, withOpinions } from '../tagging/distil';
import { trainTagger } from '../tagging/trainTagger';
import type { Trained } from '../trainNetwork';
import type { BurmeseData } from './data';

function stage(dataset: Lesson[], objective: Stage['objective'], epochs: number, rate: number): Stage<Lesson[]> {
  return adam(dataset, objective, epochs, rate, 1024, 0.1);
}

/** `main` is the part of the lessons that is most like what people write, and so comes last. */
export function trainRoles({ knowledge, dev }: BurmeseData, all: Lesson[], main: Lesson[]): Promise<Trained> {
  return trainTagger({
    name: 'roles',
    language: burmese.code,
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

/** 1 where the corpus starts a word. */
function corpusOpinions({ targets }: Lesson): Float32Array {
  const opens = (tag: number, row: number): boolean =>
    [B_ROOT, B_SINGLE, B_PREFIX].includes(tag) && targets[row - 1] !== B_PREFIX;
  return Float32Array.from(targets, (tag, row) => Number(opens(tag, row)));
}

/** The word finder, in a folder that also holds its teacher. */
export async function trainWords(
  { knowledge, dev }: BurmeseData,
  all: Lesson[],
  main: Lesson[],
  roles: Trained,
): Promise<Trained> {
  const taught = withOpinions(all, [await opinionsOf(roles, all, JointWordFinder)]);
  const mixed = withOpinions(main, [await opinionsOf(roles, main, JointWordFinder), main.map(corpusOpinions)]);
  const { columns, view } = await readCard(roles.directory);
  return trainTagger({
    name: 'words',
    language: burmese.code,
    knowledge,
    columns: {
      syllable: { dim: 32, window: [3, 2], gate: [2, 1], dropout: 0.03 },
      pair: { dim: 4, window: [1, 1], gate: [0, 0], dropout: 0.3 },
      bond: { dim: 6, window: [1, 1], gate: [0, 0], dropout: 0.05 },
      pairEdges: { dim: 6 },
      dictionary: { dim: 8, gate: [0, 0] },
      corpusWords: { dim: 8, gate: [0, 0], dropout: 0.05 },
      dictionaryGrades: { dim: 8, window: [1, 1], gate: [0, 0] },
      corpusGrades: { dim: 8, window: [1, 1], gate: [0, 0] },
    },
    tags: GAP_TAGS,
    design: { kind: 'cascade', widths: [128], dropout: 0.1, sureAbove: 2 },
    stages: [stage(taught, 'soft', 6, 0.008), stage(mixed, 'soft', 3, 0.003)],
    dev: dev.map((lesson) => {
      const opinions = corpusOpinions(lesson);
      const isGap = (row: number): boolean =>
        lesson.targets[row] !== NO_TARGET && lesson.targets[row - 1] !== NO_TARGET;
      return { ...lesson, targets: lesson.targets.map((_, row) => (isGap(row) ? 1 - opinions[row] : NO_TARGET)) };
    }),
    files: {
      [ROLES_NETWORK_FILE]: readFileSync(join(roles.directory, NETWORK_FILE)),
      [ROLES_CARD_FILE]: `${JSON.stringify({ columns, view })}\n`,
    },
  });
}
