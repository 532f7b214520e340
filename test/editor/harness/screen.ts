import type { Page } from 'playwright-core';

export const EDITOR = '.editor-group-container.active .editor-instance > .monaco-editor > .overflow-guard';

export interface Box {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  background: string;
  dotted: boolean;
}

/** The rendered lines, from the top. A line that wraps is several. */
export function visibleLines(page: Page): Promise<string[]> {
  return page.$$eval(`${EDITOR} > .editor-scrollable > .lines-content > .view-lines > .view-line`, (lines) =>
    lines
      .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
      .map((line) => (line.textContent ?? '').replaceAll('\u00a0', ' ').replace(/·\u200c?/g, ' ')),
  );
}

/** What is drawn behind the text, in reading order, each with the characters that it really lies under. */
export function boxes(page: Page, selector: string): Promise<Box[]> {
  return page.$eval(
    EDITOR,
    (editor, selector) => {
      const characters: { text: string; x: number; y: number }[] = [];
      const walker = document.createTreeWalker(editor.querySelector('.view-lines') as Element, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        for (const { segment, index } of new Intl.Segmenter().segment(node.textContent ?? '')) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + segment.length);
          const { x, y, width, height } = range.getBoundingClientRect();
          characters.push({ text: segment, x: x + width / 2, y: y + height / 2 });
        }
      }
      return [...editor.querySelectorAll(`.view-overlays ${selector}`)]
        .map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const style = getComputedStyle(element);
          const inside = characters.filter((c) => c.x > x && c.x < x + width && c.y > y && c.y < y + height);
          const text = inside.map((character) => character.text).join('');
          return {
            text,
            x,
            y,
            width,
            height,
            background: style.backgroundColor,
            dotted: style.borderBottomStyle === 'dotted',
          };
        })
        .sort((a, b) => a.y - b.y || a.x - b.x);
    },
    selector,
  );
}
