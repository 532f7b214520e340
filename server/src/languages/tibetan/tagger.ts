import type { Models } from '../../inference/modelStore';
import { Network } from '../../inference/network';
import type { KeyTable } from '../../text/keyTable';
import type { Scan } from '../../text/scanner';
import type { Piece, PieceTagger } from '../language';
import { readNgrams } from '../tagging/ngrams';
import { describeTags } from './descriptions';
import { checkColumns, wordEncoder, type WordColumn } from './wordColumns';
import { LONGEST_NEIGHBOUR, wordRowsOf } from './wordRows';

export const TAGGER_ROLE = 'tagger';
export const FEATURES_FILE = 'features.bin';

/** A card's tag is a UPOS tag, and then the corpus's own tag if the model has those. */
function labelsOf(tag: string): Piece['labels'] {
  const [upos, xpos] = tag.split(' ');
  return xpos ? { upos, xpos } : { upos };
}

/** Gives each word its part of speech. */
export class WordTagger implements PieceTagger {
  readonly reach: number;
  readonly describe = describeTags;
  readonly labelsByKind = {
    number: labelsOf('NUM num.card'),
    foreign: labelsOf('X dunno'),
    punctuation: labelsOf('PUNCT punc'),
  };
  private readonly columns: WordColumn[];
  private readonly labels: Piece['labels'][];
  /** The tags of each UPOS. */
  private readonly groups: number[][];

  constructor(
    private readonly network: Network,
    private readonly table: KeyTable,
  ) {
    // A pair's feature sees one word further, and a word's own spelling depends on the particle after it.
    this.reach = (network.reach + 2) * LONGEST_NEIGHBOUR;
    this.columns = checkColumns(network.card.columns);
    const labels = (this.labels = network.card.tags.map(labelsOf));
    this.groups = [...new Set(labels.map(({ upos }) => upos))].map((upos) =>
      [...labels.keys()].filter((tag) => labels[tag].upos === upos),
    );
  }

  async tag(scan: Scan): Promise<Piece[]> {
    const text = wordRowsOf(scan);
    const pieces: Piece[] = [];
    for await (const { from, to, scores } of this.network.score(
      text.rows,
      wordEncoder(text, this.columns, this.table),
    )) {
      for (let row = from; row < to; row++) {
        const span = text.words[row]?.span;
        if (span)
          pieces.push({ ...span, labels: this.labels[this.bestTag(scores, (row - from) * this.labels.length)] });
      }
    }
    return pieces.sort((a, b) => a.start - b.start);
  }

  /** The best tag of the likeliest UPOS: a verb whose tense is in doubt is still a verb. */
  private bestTag(scores: Float32Array, first: number): number {
    let best = 0;
    let bestMass = -Infinity;
    for (const group of this.groups) {
      const top = group.reduce((a, b) => (scores[first + b] > scores[first + a] ? b : a));
      const peak = scores[first + top];
      if (peak + Math.log(group.length) <= bestMass) continue;
      const mass = peak + Math.log(group.reduce((sum, tag) => sum + Math.exp(scores[first + tag] - peak), 0));
      if (mass > bestMass) [best, bestMass] = [top, mass];
    }
    return best;
  }
}

export function loadTagger(models: Models): Promise<WordTagger> {
  return models.open(TAGGER_ROLE, async (folder) => {
    return new WordTagger(new Network(await folder.session(), folder.card), readNgrams(folder.file(FEATURES_FILE)));
  });
}
