import type { Language } from '../../languages/language';
import { hasCompounds } from '../compounds/compounds';
import { proseOf, withInertMarkup, type MarkupRule } from '../prose';
import { affixNotation, stemsAlone, underscoredWords } from './affixes';
import { conlluWriter } from './conllu';
import { corpusWriter } from './corpus';
import { withPieces, type Format, type FormatContext, type Formatter } from './format';
import { addHints } from './hints';
import { jsonLines } from './json';
import { syllableTags } from './labelled';
import { markedParts } from './parts';
import { jsonLinesWithBoundaries } from './probabilities';
import { separateWords } from './separators';

export { hintSpans, removeHints } from './hints';
export { separateWords, separatorOffsets } from './separators';

/** Not a space, which ends a phrase, nor a bar or a dot, which look like a shad and a tsheg. */
export const DEFAULT_SEPARATOR = '/';

/** The first is the default. */
const FORMATS = {
  text:
    ({ separator }) =>
    (passage) =>
      separateWords(passage, separator),
  tags: () => syllableTags,
  json: () => (passage) => (passage.probabilities ? jsonLinesWithBoundaries : jsonLines)(passage),
  conllu: conlluWriter,
  hints: () => addHints,
  corpus: corpusWriter,
  underscores: () => underscoredWords,
  affixes: withPieces(affixNotation),
  stems: withPieces(stemsAlone),
  parts: markedParts,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

const KEEPING_TEXT: readonly FormatName[] = ['text', 'hints', 'parts'];

/** What keeps the text keeps its Markdown working, and what lists words takes the prose. JSON has every token. */
export function markupRuleOf(name: FormatName): MarkupRule | undefined {
  if (name === 'json') return undefined;
  return KEEPING_TEXT.includes(name) ? withInertMarkup : proseOf;
}

const hasRoles = ({ labels }: Language): boolean => labels?.includes('role') ?? false;

/** Every format takes any text, but these add something in only some languages. */
const SUITS: Partial<Record<FormatName, (language: Language) => boolean>> = {
  hints: ({ script }) => !script.spaced,
  underscores: hasRoles,
  affixes: hasRoles,
  stems: hasRoles,
  parts: hasCompounds,
};

export function formatsFor(language: Language): FormatName[] {
  return FORMAT_NAMES.filter((name) => SUITS[name]?.(language) ?? true);
}

export function formatterFor(name: FormatName, context: FormatContext): Formatter {
  return FORMATS[name](context);
}
