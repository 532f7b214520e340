import { WORDS_ROLE } from '../../inference/modelFolder';
import type { Models } from '../../inference/modelStore';
import { Network } from '../../inference/network';
import { tokenEnd, WORD } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import type { Piece, PieceTagger, WordFinder } from '../language';
import { encoderOf, markGap } from '../tagging/boundaryTagger';
import type { FeatureEncoder } from '../tagging/featureEncoder';
import { ROLE_DESCRIPTIONS, ROLE_TAGS, ROLES, type Role } from './roles';

/** Burmese has no ending that is fused into a syllable, but a dot below makes a possessive of a pronoun or a name. */
export const INFLECTION = /\u1037/u;

const TAG_COUNT = ROLE_TAGS.length;
const [B_ROOT, I_ROOT, B_SINGLE, I_SINGLE, B_PREFIX, I_PREFIX, B_SUFFIX, I_SUFFIX] = ROLE_TAGS.keys();
const LABELS = ROLES.map((role) => ({ role }));

const max = (a: number, b: number): number => (a > b ? a : b);

/** Finds words and their pieces from one tag for each syllable. Every sequence of tags makes words. */
export class RoleTagger implements WordFinder, PieceTagger {
  readonly reach: number;

  constructor(
    private readonly network: Pick<Network, 'reach' | 'score'>,
    private readonly encoder: FeatureEncoder,
  ) {
    // One more, since a boundary also depends on the tag before it.
    this.reach = network.reach + encoder.reach + 1;
  }

  knowsSyllable(spelling: string): boolean {
    return this.encoder.knowledge.vocabulary.has(spelling);
  }

  describe({ role }: Piece['labels']): string {
    return ROLE_DESCRIPTIONS[role as Role];
  }

  /** A word starts with each piece but a suffix, unless a prefix stands before it. */
  async markWords(scan: Scan): Promise<void> {
    const { starts, length } = scan.syllables;
    const opens = new Float32Array(length);
    const mayClose = new Float32Array(length);
    for await (const { from, to, scores } of this.network.score(scan.syllables, this.encoder.rowsOf(scan))) {
      for (let row = from, at = 0; row < to; row++, at += TAG_COUNT) {
        const head = max(scores[at + B_ROOT], scores[at + B_SINGLE]);
        const inHead = max(scores[at + I_ROOT], scores[at + I_SINGLE]);
        const tail = max(inHead, max(scores[at + B_SUFFIX], scores[at + I_SUFFIX]));
        opens[row] = max(head, scores[at + B_PREFIX]) - max(tail, scores[at + I_PREFIX]);
        mayClose[row] = max(head, tail) - max(scores[at + B_PREFIX], scores[at + I_PREFIX]);
      }
    }
    for (let row = 1; row < length; row++) {
      if (starts[row] === BREAK) continue;
      markGap(scan, starts[row], starts[row - 1] === BREAK ? Infinity : Math.min(opens[row], mayClose[row - 1]));
    }
  }

  /** The marked words win over the tags, since a writer's corrections may have changed them. */
  async tag(scan: Scan): Promise<Piece[]> {
    const { marks, syllables } = scan;
    const tags = await this.bestTags(scan);
    const pieces: Piece[] = [];
    let wordEnd = 0;
    for (let row = 1; row < syllables.length; row++) {
      const start = syllables.starts[row];
      if (start === BREAK) continue;
      if (marks[start] & WORD) wordEnd = tokenEnd(marks, start);
      else if (tags[row] % 2 === B_ROOT) pieces[pieces.length - 1].end = start;
      else continue;
      pieces.push({ start, end: wordEnd, labels: LABELS[tags[row] >> 1] });
    }
    return pieces;
  }

  private async bestTags(scan: Scan): Promise<Uint8Array> {
    const tags = new Uint8Array(scan.syllables.length);
    for await (const { from, to, scores } of this.network.score(scan.syllables, this.encoder.rowsOf(scan))) {
      for (let row = from, at = 0; row < to; row++, at += TAG_COUNT) {
        for (let tag = 1; tag < TAG_COUNT; tag++) if (scores[at + tag] > scores[at + tags[row]]) tags[row] = tag;
      }
    }
    return tags;
  }
}

export function loadRoleTagger(models: Models): Promise<RoleTagger> {
  return models.open(WORDS_ROLE, async (folder) => {
    if (folder.card.tags.join() !== ROLE_TAGS.join()) throw new Error(`its tags are not ${ROLE_TAGS.join(', ')}`);
    return new RoleTagger(new Network(await folder.session(), folder.card), encoderOf(folder, INFLECTION));
  });
}
