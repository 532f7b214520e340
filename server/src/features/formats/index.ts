import type { Segmentation } from '../../text/marks';
import { conlluWriter } from './conllu';
import type { Format, FormatContext, Formatter } from './format';
import { addHints } from './hints';
import { jsonLines } from './json';
import { corpusLines, syllableTags } from './labelled';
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
  corpus: () => corpusLines,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export function formatterFor(name: FormatName, context: FormatContext): Formatter {
  return (FORMATS[name] as Format)(context);
}

// Goes as soon as the language server uses formatterFor.
export function createFormatter({
  format = 'text',
  separator = DEFAULT_SEPARATOR,
}: { format?: FormatName; separator?: string } = {}): (segmentation: Segmentation) => string | Buffer {
  return formatterFor(format, { separator } as FormatContext) as never;
}

export function formatWords(segmentation: Segmentation): string {
  return separateWords(segmentation, DEFAULT_SEPARATOR);
}
