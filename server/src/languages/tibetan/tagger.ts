import { NETWORK_FILE } from '../../inference/modelFolder';
import type { Models } from '../../inference/modelStore';
import { Network, WIDE_BATCH_ROWS, type ScoredRows } from '../../inference/network';
import type { KeyTable } from '../../text/keyTable';
import type { Scan } from '../../text/scanner';
import type { Piece, PieceTagger } from '../language';
import { readNgrams } from '../tagging/ngrams';
import { describeTags } from './descriptions';
import { checkColumns, wordEncoder, type WordColumn } from './wordColumns';
import { LONGEST_NEIGHBOUR, wordRowsOf, type WordRows } from './wordRows';

export const TAGGER_ROLE = 'tagger';
export const FEATURES_FILE = 'features.bin';
/** A folder may hold a second network, with the same tags and view and features of its own. */
export const PARTNER_FILES = { columns: 'partner.txt', network: 'partner.onnx', features: 'partner.bin' };

interface Member {
  network: Network;
  columns: WordColumn[];
  table: KeyTable;
}

/** A card's tag is a UPOS tag, and then the corpus's own tag if the model has those. */
function labelsOf(tag: string): Piece['labels'] {
  const [upos, xpos] = tag.split(' ');
  return xpos ? { upos, xpos } : { upos };
}

function average(into: Float32Array, other: Float32Array): void {
  for (let index = 0; index < into.length; index++) into[index] = (into[index] + other[index]) / 2;
}

/** Gives each word its part of speech. */
class WordTagger implements PieceTagger {
  readonly reach: number;
  readonly describe = describeTags;
  readonly labelsByKind = {
    number: labelsOf('NUM num.card'),
    foreign: labelsOf('X dunno'),
    punctuation: labelsOf('PUNCT punc'),
  };
  private readonly labels: Piece['labels'][];
  /** The tags of each UPOS. */
  private readonly groups: { tags: number[]; logSize: number }[];

  constructor(private readonly members: Member[]) {
    const [{ network }] = members;
    // A pair's feature sees one word further, and a word's own spelling depends on the particle after it.
    this.reach = (network.reach + 2) * LONGEST_NEIGHBOUR;
    const labels = (this.labels = network.card.tags.map(labelsOf));
    this.groups = [...new Set(labels.map(({ upos }) => upos))].map((upos) => {
      const tags = [...labels.keys()].filter((tag) => labels[tag].upos === upos);
      return { tags, logSize: Math.log(tags.length) };
    });
  }

  async tag(scan: Scan): Promise<Piece[]> {
    const text = wordRowsOf(scan);
    const pieces: Piece[] = [];
    for await (const { from, to, scores } of this.score(text)) {
      for (let row = from; row < to; row++) {
        const span = text.words[row]?.span;
        if (!span) continue;
        const labels = this.labels[this.bestTag(scores, (row - from) * this.labels.length)];
        pieces.push({ start: span.start, end: span.end, labels });
      }
    }
    return pieces.sort((a, b) => a.start - b.start);
  }

  /** The mean of the members' scores. */
  private async *score(text: WordRows): AsyncGenerator<ScoredRows> {
    const [first, partner] = this.members.map(({ network, columns, table }) =>
      network.score(text.rows, wordEncoder(text, columns, table)),
    );
    for await (const scored of first) {
      if (partner) average(scored.scores, ((await partner.next()).value as ScoredRows).scores);
      yield scored;
    }
  }

  /** The best tag of the likeliest UPOS: a verb whose tense is in doubt is still a verb. */
  private bestTag(scores: Float32Array, first: number): number {
    let highest = first;
    for (let at = first + 1; at < first + this.labels.length; at++) if (scores[at] > scores[highest]) highest = at;
    let best = 0;
    let bestMass = -Infinity;
    for (const { tags, logSize } of this.groups) {
      let top = tags[0];
      for (const tag of tags) if (scores[first + tag] > scores[first + top]) top = tag;
      const peak = scores[first + top];
      // Most groups could not reach the highest single score.
      if (peak + logSize < scores[highest]) continue;
      let sum = 0;
      for (const tag of tags) sum += Math.exp(scores[first + tag] - peak);
      if (peak + Math.log(sum) <= bestMass) continue;
      bestMass = peak + Math.log(sum);
      best = top;
    }
    return best;
  }
}

export function loadTagger(models: Models): Promise<WordTagger> {
  return models.open(TAGGER_ROLE, async (folder) => {
    const open = async (columns: string[], network: string, features: string): Promise<Member> => ({
      network: new Network(await folder.session(network), { ...folder.card, columns }, WIDE_BATCH_ROWS),
      columns: checkColumns(columns),
      table: readNgrams(folder.file(features)),
    });
    const members = [await open(folder.card.columns, NETWORK_FILE, FEATURES_FILE)];
    const { columns, network, features } = PARTNER_FILES;
    if (network in folder.card.files) {
      members.push(await open(folder.file(columns).toString().split('\n'), network, features));
    }
    return new WordTagger(members);
  });
}
