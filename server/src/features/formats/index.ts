import type { Segmentation } from '../../text/marks';
import { addHints } from './hints';
import { jsonLines } from './json';
import { conlluWriter, corpusLines, syllableTags } from './labelled';
import { jsonLinesWithBoundaries } from './probabilities';
import { separateWords } from './separators';

export { hintSpans, removeHints } from './hints';
export { separatorOffsets } from './separators';

export const FORMAT_NAMES = ['text', 'tags', 'json', 'conllu', 'hints', 'corpus'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** Not a space, which ends a phrase, nor a bar or a dot, which look like a shad and a tsheg. */
export const DEFAULT_SEPARATOR = '/';

export interface FormatOptions {
  format?: FormatName;
  /** For the `text` format. */
  separator?: string;
}

/** Takes the pieces of one text in turn, cut at line ends. It returns text, or that text in UTF-8. */
export type Formatter = (segmentation: Segmentation) => string | Buffer;

export function createFormatter({ format = 'text', separator = DEFAULT_SEPARATOR }: FormatOptions = {}): Formatter {
  const formatters: Record<FormatName, Formatter> = {
    text: (segmentation) => separateWords(segmentation, separator),
    tags: syllableTags,
    json: (segmentation) => (segmentation.probabilities ? jsonLinesWithBoundaries : jsonLines)(segmentation),
    conllu: conlluWriter(),
    hints: addHints,
    corpus: corpusLines,
  };
  return formatters[format];
}

export function formatWords(segmentation: Segmentation, options?: FormatOptions): string {
  return createFormatter(options)(segmentation).toString();
}
