import type { Network } from '../../inference/network';
import type { Scan } from '../../text/scanner';
import { BREAK } from '../../text/syllables';
import type { WordFinder } from '../language';
import { markGap } from '../tagging/boundaryTagger';
import type { FeatureEncoder } from '../tagging/featureEncoder';
import { B_PREFIX, B_ROOT, B_SINGLE, B_SUFFIX, I_PREFIX, I_ROOT, I_SINGLE, I_SUFFIX, ROLE_TAGS } from './roles';

/** Finds words from the paper's joint tags: one starts with each piece but a suffix, unless a prefix is before it. */
export class JointWordFinder implements WordFinder {
  readonly reach: number;

  constructor(
    private readonly network: Network,
    private readonly encoder: FeatureEncoder,
  ) {
    this.reach = network.reach + encoder.reach + 1;
  }

  knowsSyllable(spelling: string): boolean {
    return this.encoder.knowledge.vocabulary.has(spelling);
  }

  async markWords(scan: Scan): Promise<void> {
    const { starts, length } = scan.syllables;
    const opens = new Float32Array(length);
    const mayClose = new Float32Array(length);
    for await (const { from, to, scores } of this.network.score(scan.syllables, this.encoder.rowsOf(scan))) {
      for (let row = from, at = 0; row < to; row++, at += ROLE_TAGS.length) {
        const head = Math.max(scores[at + B_ROOT], scores[at + B_SINGLE]);
        const tail = Math.max(scores[at + I_ROOT], scores[at + I_SINGLE], scores[at + B_SUFFIX], scores[at + I_SUFFIX]);
        opens[row] = Math.max(head, scores[at + B_PREFIX]) - Math.max(tail, scores[at + I_PREFIX]);
        mayClose[row] = Math.max(head, tail) - scores[at + B_PREFIX];
      }
    }
    for (let row = 1; row < length; row++) {
      if (starts[row] === BREAK) continue;
      markGap(scan, starts[row], starts[row - 1] === BREAK ? Infinity : Math.min(opens[row], mayClose[row - 1]));
    }
  }
}
