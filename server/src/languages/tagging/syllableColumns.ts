import type { KeyTable } from '../../text/keyTable';
import { keyOf } from '../../text/syllables';
import { EDGES, fieldOf, IN_CORPUS, IN_DICTIONARY, sequenceKey } from './ngrams';

/** In every column 0 is a break row, and 1 is "nothing known". */
export const UNKNOWN = 1;
export const FIRST_VALUE = 2;
const LETTER_BUCKETS = 1024;

/** What a model knows of its language, apart from its weights. */
export interface Knowledge {
  vocabulary: Map<string, number>;
  ngrams: KeyTable;
  /** Matches an ending that is fused into a syllable. */
  inflection: RegExp;
}

export interface SyllableColumn {
  size(knowledge: Knowledge): number;
  of(spelling: string, knowledge: Knowledge): number;
}

export function numberVocabulary(spellings: string[]): Map<string, number> {
  return new Map(spellings.map((spelling, index) => [spelling, FIRST_VALUE + index]));
}

const vocabularySize = ({ vocabulary }: Knowledge): number => FIRST_VALUE + vocabulary.size;

function letters(start: number, end?: number): SyllableColumn {
  return {
    size: () => FIRST_VALUE + LETTER_BUCKETS,
    of: (spelling) => FIRST_VALUE + (keyOf(spelling.slice(start, end)) & (LETTER_BUCKETS - 1)),
  };
}

/** For a network that reads a syllable letter by letter. A script's letters differ in their low byte. */
export const LETTER_COLUMNS = Array.from({ length: 6 }, (_, index) => `letter${index + 1}`);

function letterAt(index: number): SyllableColumn {
  return {
    size: () => FIRST_VALUE + 256,
    of: (spelling) => (index < spelling.length ? FIRST_VALUE + (spelling.charCodeAt(index) & 255) : 0),
  };
}

const WORD_FLAGS = IN_DICTIONARY | IN_CORPUS;

/** The features of one syllable alone. Those from its letters serve the forms that no corpus has. */
export const SYLLABLE_COLUMNS: Record<string, SyllableColumn> = {
  syllable: { size: vocabularySize, of: (spelling, { vocabulary }) => vocabulary.get(spelling) ?? UNKNOWN },
  stem: {
    size: vocabularySize,
    of: (spelling, { vocabulary, inflection }) =>
      vocabulary.get(spelling.replace(inflection, '')) ?? vocabulary.get(spelling) ?? UNKNOWN,
  },
  habits: {
    size: () => UNKNOWN + EDGES.size * (WORD_FLAGS + 1),
    of(spelling, { ngrams }) {
      const record = ngrams.get(sequenceKey([keyOf(spelling)]));
      return UNKNOWN + (record & WORD_FLAGS) * EDGES.size + fieldOf(record, EDGES);
    },
  },
  length: { size: () => 16, of: (spelling) => Math.min(UNKNOWN + spelling.length, 15) },
  prefix1: letters(0, 1),
  prefix2: letters(0, 2),
  prefix3: letters(0, 3),
  prefix4: letters(0, 4),
  suffix1: letters(-1),
  suffix2: letters(-2),
  suffix3: letters(-3),
  suffix4: letters(-4),
  ...Object.fromEntries(LETTER_COLUMNS.map((name, index) => [name, letterAt(index)])),
};
