import { TreeFragment, type ChangedRange, type TreeCursor } from '@lezer/common';
import { parser, Strikethrough, Table, TaskList, Autolink, type Element, type MarkdownConfig } from '@lezer/markdown';
import { MarkdownInput, type Sliceable } from './markdownInput';
import { ReferenceLabels, type Markup } from './referenceLabels';
import { mergeSpans, type Span } from './span';

const PLAIN_RUN = /[\x80-\uffff]+(?: [\x80-\uffff]+)*/y;
/** The parser tries every kind of markup at each character, and none starts outside ASCII. */
const PlainRuns: MarkdownConfig = {
  parseInline: [
    {
      name: 'PlainRun',
      before: 'Escape',
      parse({ text, offset }, next, position) {
        if (next < 0x80) return -1;
        PLAIN_RUN.lastIndex = position - offset;
        PLAIN_RUN.test(text);
        return PLAIN_RUN.lastIndex + offset;
      },
    },
  ],
};

/** A paragraph is parsed in one step, whose time grows with the square of its length. A book may have no blank line. */
const LONGEST_PARAGRAPH = 20_000;
/** Ends a long paragraph before a line that can only start another. */
const ShortParagraphs: MarkdownConfig = {
  parseBlock: [
    {
      name: 'ParagraphLimit',
      endLeaf: (_, line, { content }) =>
        content.length > LONGEST_PARAGRAPH / 2 && line.next >= 0x80 && line.indent === line.baseIndent,
    },
  ],
};

const markdown = parser.configure([Table, TaskList, Strikethrough, Autolink, PlainRuns, ShortParagraphs]);

// What is still too long, such as a book on one line, is parsed in parts.
const parseParagraph = markdown.parseInline.bind(markdown);
markdown.parseInline = (text, offset) => {
  const elements: Element[][] = [];
  for (let start = 0, end; start < text.length; start = end) {
    const part = text.slice(start, start + LONGEST_PARAGRAPH);
    const isLast = start + part.length === text.length;
    end = start + ((!isLast && (part.lastIndexOf('\n') + 1 || part.lastIndexOf(' ') + 1)) || part.length);
    elements.push(parseParagraph(text.slice(start, end), offset + start));
  }
  return elements.flat();
};

const BLOCK_MARKS = new Set(['HeaderMark', 'QuoteMark', 'ListMark', 'TaskMarker']);
const UNCOUNTED = new Set([
  ...['CodeBlock', 'FencedCode', 'InlineCode', 'HorizontalRule', 'Entity'],
  ...['HTMLTag', 'Comment', 'CommentBlock', 'ProcessingInstruction', 'ProcessingInstructionBlock'],
  ...['Image', 'Autolink', 'URL', 'LinkMark', 'LinkTitle', 'LinkLabel'],
  ...['EmphasisMark', 'StrikethroughMark', 'TableDelimiter'],
]);
const FRONT_MATTER = /^\n?---[ \t]*\n[\w"'#][^]*?\n(?:---|\.\.\.)(?=[ \t]*(?:\n|$))/u;
const HTML_MARKUP = /<(script|style|pre)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)|<[^<>]*>|&#?\w+;/giu;
const FOOTNOTE_LABEL = /^\[\^[^\]]*\]:? ?/u;
const STEPS_PER_PAUSE = 200;

/** The markup of the node at the cursor, or nothing if that depends on its children. */
function markupOfNode(text: Sliceable, { name, from, to }: TreeCursor, labels: ReferenceLabels): Span[] | undefined {
  if (UNCOUNTED.has(name)) return [{ start: from, end: to }];
  if (BLOCK_MARKS.has(name)) return [{ start: from, end: text.slice(to, to + 1) === ' ' ? to + 1 : to }];
  if (name === 'Escape') return [{ start: from, end: from + 1 }];
  if (name === 'HTMLBlock') {
    const tags = text.slice(from, to).matchAll(HTML_MARKUP);
    return Array.from(tags, ({ index, 0: tag }) => ({ start: from + index, end: from + index + tag.length }));
  }
  if (name !== 'Link' && name !== 'LinkReference') return undefined;
  const source = text.slice(from, to);
  // A footnote in a script without spaces parses as a link's definition, but is prose.
  const label = FOOTNOTE_LABEL.exec(source);
  if (label) return [{ start: from, end: from + label[0].length }];
  labels.add(source, from);
  return name === 'Link' ? undefined : [{ start: from, end: to }];
}

/** Finds what is not prose in a Markdown document. After an edit it parses only the blocks that changed. */
export class MarkupFinder {
  private fragments: readonly TreeFragment[] = [];

  edit(start: number, oldEnd: number, newEnd: number): void {
    const change: ChangedRange = { fromA: start, toA: oldEnd, fromB: start, toB: newEnd };
    this.fragments = TreeFragment.applyChanges(this.fragments, [change]);
  }

  /** Pauses often, so that the caller can work in slices of time. The spans are in order and disjoint. */
  *find(text: Sliceable): Generator<void, Markup[]> {
    const input = new MarkdownInput(text);
    const bodyStart = FRONT_MATTER.exec(input.chunk(0))?.[0].length ?? 0;
    const parse = markdown.startParse(input, this.fragments);
    let tree = parse.advance();
    for (; !tree; tree = parse.advance()) yield;
    this.fragments = TreeFragment.addTree(tree);

    const spans: Span[] = bodyStart > 0 ? [{ start: 0, end: bodyStart }] : [];
    const labels = new ReferenceLabels();
    const cursor = tree.cursor();
    for (let steps = 1, more = true; more; steps++) {
      const found = markupOfNode(text, cursor, labels);
      for (const span of found ?? []) spans.push(span);
      more = cursor.next(!found);
      if (steps % STEPS_PER_PAUSE === 0) yield;
    }
    return labels.mergedWith(mergeSpans(spans));
  }
}

export function markupOf(text: string): Markup[] {
  const steps = new MarkupFinder().find(text);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
