import type { RowEncoder } from '../../inference/network';
import type { KeyTable } from '../../text/keyTable';
import { extendKey, keyOf } from '../../text/syllables';
import { UNKNOWN } from '../tagging/syllableColumns';
import type { WordRows } from './wordRows';

/** What a feature is of, as a hash. The model's table turns that into the column's value. */
export type WordFeature = (text: WordRows, row: number) => number;

const NOMINALISER = /^[པབམ]\u0f7c?$/u;
const LONGEST_LENGTH = 6;

function spelled(of: (syllables: string[]) => string): WordFeature {
  return ({ words }, row) => keyOf(of(words[row]?.syllables ?? []));
}

const lastOf = (syllables: string[]): string => syllables[syllables.length - 1];

/** The last syllable that has a meaning of its own: in a verbal noun, the verb. */
function headOf(syllables: string[]): string {
  return syllables.length > 1 && NOMINALISER.test(lastOf(syllables))
    ? syllables[syllables.length - 2]
    : lastOf(syllables);
}

const word: WordFeature = ({ rows }, row) => rows.keys[row];

function pair(first: number, second: number): WordFeature {
  return ({ rows: { keys } }, row) => extendKey(extendKey(1, keys[row + first]), keys[row + second]);
}

/** The only columns that look past their own word. */
const PAIR_COLUMNS = { pairBefore: pair(-1, 0), pairAfter: pair(0, 1), pairAround: pair(-1, 1) };

export const WORD_COLUMNS = {
  word,
  cluster: word,
  /** The word's commonest tag in the tagged texts, and its commonest other part of speech. */
  usualTag: word,
  otherTag: word,
  /** Its part of speech in a dictionary. */
  listedAs: word,
  ...PAIR_COLUMNS,
  first: spelled((syllables) => syllables[0]),
  last: spelled(lastOf),
  head: spelled(headOf),
  /** Which of a verb's stems the head can be. */
  tenses: spelled(headOf),
  /** A particle's form follows the letter before it. */
  lastLetter: spelled((syllables) => lastOf(syllables).slice(-1)),
  headEnding: spelled((syllables) => headOf(syllables).slice(-2)),
  shape: spelled((syllables) => {
    const isSanskrit = /[ཊཋཌཎཥ\u0f71\u0f7e\u0f9a-\u0f9e\u0fb5]|[^ལ]\u0fb7/u.test(syllables.join(''));
    return `${Math.min(syllables.length, LONGEST_LENGTH)}${isSanskrit}${headOf(syllables) === lastOf(syllables)}`;
  }),
} satisfies Record<string, WordFeature>;

export type WordColumn = keyof typeof WORD_COLUMNS;

/** Where a model's table keeps a column's value for a feature. */
export const entryKey = (column: number, feature: number): number => extendKey(extendKey(1, column), feature);

export function checkColumns(names: string[]): WordColumn[] {
  const unknown = names.find((name) => !Object.hasOwn(WORD_COLUMNS, name));
  if (unknown) throw new Error(`it reads a feature that this release does not have: "${unknown}"`);
  return names as WordColumn[];
}

/** Turns words into the integer columns that a network reads, in training and in the product alike. */
export function wordEncoder(text: WordRows, columns: WordColumn[], table: KeyTable): RowEncoder {
  const valueOf = (column: number, row: number): number =>
    table.get(entryKey(column, WORD_COLUMNS[columns[column]](text, row))) || UNKNOWN;
  const pairs = [...columns.keys()].filter((column) => columns[column] in PAIR_COLUMNS);
  // Words that are typed alike share their array of syllables.
  const known = new Map<string[], number[]>();
  return {
    reach: 0,
    encode(from, to) {
      const rows = to - from;
      const features = new Int32Array(columns.length * rows);
      for (let row = from; row < to; row++) {
        const syllables = text.words[row]?.syllables;
        if (!syllables) continue;
        let own = known.get(syllables);
        if (!own) known.set(syllables, (own = columns.map((_, column) => valueOf(column, row))));
        for (const column of pairs) own[column] = valueOf(column, row);
        for (let column = 0; column < own.length; column++) features[column * rows + row - from] = own[column];
      }
      return features;
    },
  };
}
