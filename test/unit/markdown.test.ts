import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MarkupFinder, markupOf } from '../../server/src/features/markdown';

const LINES = ['ཆུ་མེ་ཤིང་། '.repeat(40), 'ཆུ **མེ** `code` [ཤིང](a.b)', 'ཆུ `open', 'མེ close`', '  ཆུ *མེ*'];

function finish(finder: MarkupFinder, text: { length: number; slice(start: number, end: number): string }) {
  const steps = finder.find(text);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

test('after edits, a long text with no blank line has the markup that a fresh reading finds', () => {
  const lines = fc.array(fc.constantFrom(...LINES), { minLength: 700, maxLength: 900 });
  const inserted = fc.constantFrom('', '`', '\n', '\n\n', '\n```\n', '\n> ', LINES[0], `\n${LINES[0]}\n`);
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(900), inserted), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(lines, fc.constantFrom('\n', '\r\n'), edits, (parts, ending, changes) => {
      const finder = new MarkupFinder();
      let text = parts.join(ending);
      finish(finder, text);
      for (const [place, removed, added] of changes) {
        const start = place % (text.length - removed);
        text = text.slice(0, start) + added + text.slice(start + removed);
        finder.edit(start, start + removed, start + added.length);
        expect(finish(finder, text)).toEqual(markupOf(text));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('an edit has only a small part of a long text read again', () => {
  const text = `${LINES[0]}\n${LINES[1]}\n\n`.repeat(6000);
  const finder = new MarkupFinder();
  finish(finder, text);
  const middle = text.length >> 1;
  finder.edit(middle, middle + 1, middle + 1);
  let read = 0;
  finish(finder, { length: text.length, slice: (start, end) => ((read += end - start), text.slice(start, end)) });
  expect(read).toBeLessThan(text.length / 5);
});

test('a long text with no blank line is read in many steps', () => {
  expect([...new MarkupFinder().find(`${LINES[0]}\n`.repeat(2000))].length).toBeGreaterThan(50);
});
