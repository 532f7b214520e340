// A link such as `[text]` or `[text][]` finds its definition by its text, so nothing may be written into that.
import { spansIn, type Span } from './span';

export interface Markup extends Span {
  /** It is read as prose, and only protected from changes. */
  isProse?: boolean;
}

const DEFINITION = /^\[([^[\]]+)\]:/u;
const LINK_BY_ITS_TEXT = /^\[([^[\]]+)\](?:\[\])?$/u;

/** As CommonMark compares labels. */
function labelIn(source: string, pattern: RegExp): string | undefined {
  return pattern.exec(source)?.[1].trim().replace(/\s+/gu, ' ').toLowerCase();
}

export class ReferenceLabels {
  private readonly defined = new Set<string>();
  private readonly links: [label: string, link: Span][] = [];

  /** Takes a link or a definition. */
  add(source: string, start: number): void {
    const defined = labelIn(source, DEFINITION);
    const used = labelIn(source, LINK_BY_ITS_TEXT);
    if (defined) this.defined.add(defined);
    if (used) this.links.push([used, { start, end: start + source.length }]);
  }

  /** Adds what lies between the marks of each link that has a definition. Other brackets are plain prose. */
  mergedWith(markup: Span[]): Markup[] {
    const labels = this.links.flatMap(([label, link]) => {
      const marks = this.defined.has(label) ? spansIn(markup, link) : [];
      return marks.slice(1).map(({ start }, index) => ({ start: marks[index].end, end: start, isProse: true }));
    });
    return [...markup, ...labels].sort((a, b) => a.start - b.start);
  }
}
