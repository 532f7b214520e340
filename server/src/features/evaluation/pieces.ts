import type { Piece } from '../../languages/language';
import { normalize } from '../../text/normalize';
import { countWhile } from '../../text/sorted';
import { commonest, f1Score, type F1Score, type Mistake, type WordCounts } from './measures';

/** A piece is right when both its span and this label are. */
export interface LabelScore extends F1Score {
  /** Commonest first. */
  byTag: Record<string, WordCounts>;
  /** The wrong labels of pieces whose span is right, commonest first. */
  confusions: Mistake[];
}

export interface PieceScores {
  sentences: number;
  spans: F1Score;
  /** Each label that both sides give. */
  labels: Record<string, LabelScore>;
  /** The stretches that are cut differently, commonest first, with a space between pieces. */
  errors: Mistake[];
}

const CLOSING = /[\u0f0b\u0f0c\p{Default_Ignorable_Code_Point}]/u;

/** Corpora differ on whether a word keeps its closing tsheg. */
function withoutClosing(text: string, piece: Piece): Piece {
  let { end } = piece;
  while (end > piece.start + 1 && CLOSING.test(text[end - 1])) end--;
  return { ...piece, end };
}

/** What makes two pieces the same word. */
export function spellingOf(text: string, piece: Piece): string {
  return normalize(text.slice(piece.start, withoutClosing(text, piece).end));
}

/** Two sides' pieces of one text, matched by their spans. */
class Comparison {
  readonly gold: Piece[];
  readonly found: Piece[];
  readonly matches: [gold: Piece, found: Piece][];
  private readonly lineEnds: number[];

  constructor(
    private readonly text: string,
    gold: Piece[],
    found: Piece[],
  ) {
    this.gold = gold.map((piece) => withoutClosing(text, piece));
    this.found = found.map((piece) => withoutClosing(text, piece));
    const byStart = new Map(this.found.map((piece) => [piece.start, piece]));
    this.matches = this.gold.flatMap((piece) => {
      const other = byStart.get(piece.start);
      return other?.end === piece.end ? [[piece, other] as [Piece, Piece]] : [];
    });
    this.lineEnds = Array.from(text.matchAll(/\n/gu), ({ index }) => index);
  }

  /** With `label`, a match must have that right too. */
  countBy<Key>(keyOf: (piece: Piece) => Key, label?: string): Map<Key, WordCounts> {
    const counts = new Map<Key, WordCounts>();
    const add = (piece: Piece, side: keyof WordCounts): void => {
      const key = keyOf(piece);
      const entry = counts.get(key) ?? { gold: 0, predicted: 0, correct: 0 };
      entry[side]++;
      counts.set(key, entry);
    };
    for (const piece of this.gold) add(piece, 'gold');
    for (const piece of this.found) add(piece, 'predicted');
    for (const [gold, found] of this.matches) {
      if (label === undefined || gold.labels[label] === found.labels[label]) add(gold, 'correct');
    }
    return counts;
  }

  bySentence(label?: string): WordCounts[] {
    return [...this.countBy(({ start }) => countWhile(this.lineEnds, (end) => end < start), label).values()];
  }

  /** Each stretch lies between two boundaries that both sides share. */
  differences(): [gold: string, predicted: string][] {
    const matched = new Set(this.matches.flat());
    const sides = [this.gold, this.found].flatMap((pieces, side) =>
      pieces.filter((piece) => !matched.has(piece)).map((piece) => ({ piece, side })),
    );
    const stretches: [string[], string[]][] = [];
    let end = 0;
    for (const { piece, side } of sides.sort((a, b) => a.piece.start - b.piece.start)) {
      const last = stretches.at(-1);
      const stretch = last && piece.start < end ? last : stretches[stretches.push([[], []]) - 1];
      stretch[side].push(spellingOf(this.text, piece));
      end = Math.max(end, piece.end);
    }
    return stretches.map(([gold, found]) => [gold.join(' '), found.join(' ')]);
  }
}

function labelScore(comparison: Comparison, label: string): LabelScore {
  const tagOf = ({ labels }: Piece): string => labels[label] ?? '_';
  const pairs = comparison.matches.map(([gold, found]): [string, string] => [tagOf(gold), tagOf(found)]);
  return {
    ...f1Score(comparison.bySentence(label)),
    byTag: Object.fromEntries([...comparison.countBy(tagOf, label)].sort(([, a], [, b]) => b.gold - a.gold)),
    confusions: commonest(pairs.filter(([gold, found]) => gold !== found)),
  };
}

/** Scores labelled pieces by their spans, which may start inside a syllable. `text` has a sentence a line. */
export function scorePieces(text: string, gold: Piece[], found: Piece[]): PieceScores {
  const comparison = new Comparison(text, gold, found);
  const [goldNames, foundNames] = [gold, found].map(
    (side) => new Set(side.flatMap(({ labels }) => Object.keys(labels))),
  );
  const names = [...foundNames].filter((name) => goldNames.has(name));
  const sentences = comparison.bySentence();
  return {
    sentences: sentences.length,
    spans: f1Score(sentences),
    labels: Object.fromEntries(names.map((name) => [name, labelScore(comparison, name)])),
    errors: commonest(comparison.differences()),
  };
}
