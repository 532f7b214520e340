import type { Network } from '../../inference/network';
import { tokenEnd, WORD } from '../../text/marks';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import type { Piece, PieceTagger } from '../language';
import type { FeatureEncoder } from '../tagging/featureEncoder';
import { B_PREFIX, B_ROOT, B_SINGLE, B_SUFFIX, I_ROOT, I_SINGLE, I_SUFFIX, ROLE_TAGS, ROLES, type Role } from './roles';

const DESCRIPTIONS: Record<Role, string> = {
  root: 'root (a noun, verb, adjective or adverb)',
  single: 'single word (a marker, conjunction, pronoun or numeral)',
  prefix: 'prefix',
  suffix: 'suffix',
};

// The tags that a syllable can have, given its place. A suffix starts a word only after a space, a number or the like.
const STARTING_WORD = [B_ROOT, I_ROOT, B_SINGLE, I_SINGLE, B_PREFIX];
const STARTING_RUN = [...STARTING_WORD, B_SUFFIX];
const INSIDE_WORD = [I_ROOT, I_SINGLE, I_SUFFIX, B_SUFFIX];

const LABELS = ROLES.flatMap((role) => [{ role }, { role }]);

/** Cuts the marked words into pieces. The words are settled by then, and a writer may have corrected them. */
export class RoleTagger implements PieceTagger {
  readonly reach: number;

  constructor(
    private readonly network: Network,
    private readonly encoder: FeatureEncoder,
  ) {
    // One more, for a prefix before the piece.
    this.reach = network.reach + encoder.reach + 1;
  }

  describe({ role }: Piece['labels']): string {
    return DESCRIPTIONS[role as Role];
  }

  async tag(scan: Scan): Promise<Piece[]> {
    const { marks, syllables } = scan;
    const tags = await this.bestTags(scan);
    const pieces: Piece[] = [];
    let wordEnd = 0;
    for (let row = 1; row < syllables.length; row++) {
      const start = syllables.starts[row];
      if (start === BREAK) continue;
      const startsWord = (marks[start] & WORD) !== 0;
      const tag = !startsWord && tags[row - 1] === B_PREFIX ? B_ROOT : tags[row];
      if (startsWord) wordEnd = tokenEnd(marks, start);
      else if (tag === B_ROOT || tag === B_SUFFIX) pieces[pieces.length - 1].end = start;
      else continue;
      pieces.push({ start, end: wordEnd, labels: LABELS[tag] });
    }
    return pieces;
  }

  private async bestTags(scan: Scan): Promise<Uint8Array> {
    const { starts, length } = scan.syllables;
    const tags = new Uint8Array(length);
    for await (const { from, to, scores } of this.network.score(scan.syllables, this.encoder.rowsOf(scan))) {
      for (let row = from, at = 0; row < to; row++, at += ROLE_TAGS.length) {
        if (starts[row] === BREAK) continue;
        const inRun = scan.marks[starts[row]] & WORD ? STARTING_WORD : INSIDE_WORD;
        const choices = starts[row - 1] === BREAK ? STARTING_RUN : inRun;
        tags[row] = choices.reduce((best, tag) => (scores[at + tag] > scores[at + best] ? tag : best));
      }
    }
    return tags;
  }
}
