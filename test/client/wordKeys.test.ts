import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { difference } from '../../client/src/words/difference';
import { Draft } from '../../client/src/words/draft';
import { shiftSpans, writtenSpans, type Edit, type Token } from '../../client/src/words/spans';
import { cutsCharacter, wordAround } from '../../client/src/words/wordStops';
import { TOKEN_FUSED, TOKEN_PUNCTUATION, TOKEN_WORD } from '../../server/src/protocol';

const SEEDED = { seed: 0x0f0b, numRuns: 300 };

/** A slash parts words, a plus starts a fused word, whose remains follow it in braces, and a bar is a cursor. */
function draftOf(marked: string): Draft {
  const lengthOf = (part: string): number => part.replace(/\{.*?\}|[/+|]/g, '').length;
  const offsetOf = (index: number): number => lengthOf(marked.slice(0, index));
  const tokens = [...marked.matchAll(/(\+?)\|?([ཀ-ྼ][|་ཀ-ྼ]*|།)(?:\{(.*?)\})?/gu)].map(
    ({ 1: fused, 2: form, 3: remains, index }): Token => ({
      start: offsetOf(index),
      end: offsetOf(index) + lengthOf(form),
      flags: form === '།' ? TOKEN_PUNCTUATION : TOKEN_WORD | (fused ? TOKEN_FUSED : 0),
      remains,
    }),
  );
  const cursors = [...marked.matchAll(/\|/g)].map(({ index }) => ({
    anchor: offsetOf(index),
    active: offsetOf(index),
  }));
  return new Draft(marked.replace(/\{.*?\}|[/+|]/g, ''), cursors, tokens, '.,()-');
}

const KEYS: Record<string, (draft: Draft) => void> = {
  left: (draft) => draft.move(-1, false),
  right: (draft) => draft.move(1, false),
  select: (draft) => draft.move(1, true),
  backspace: (draft) => draft.deleteWord(-1),
  delete: (draft) => draft.deleteWord(1),
  x: (draft) => draft.type(['x']),
};

function press(marked: string, keys: string): string {
  const draft = draftOf(marked);
  for (const key of keys.split(' ')) KEYS[key](draft);
  return draft.cursors.reduceRight((text, { active }) => `${text.slice(0, active)}|${text.slice(active)}`, draft.text);
}

describe('word keys', () => {
  it.each([
    ['རྫོང་ཁ་/ལྷབ་/ཨིན།|', 'left left', 'རྫོང་ཁ་|ལྷབ་ཨིན།'],
    ['|རྫོང་ཁ་/ལྷབ་ ཨིན།', 'right right right', 'རྫོང་ཁ་ལྷབ་ ཨིན|།'],
    ['རྫོང་|ཁ་/ལྷབ་', 'backspace', '|ཁ་ལྷབ་'],
    ['|རྫོང་ཁ་/ལྷབ་/ཨིན།', 'select select x', 'x|ཨིན།'],
    ['ང་/ལུ་\r\n|ཨིན།', 'left', 'ང་|ལུ་\r\nཨིན།'],
    ['ང་/ལུ་\r\n|ཨིན།', 'backspace', 'ང་ལུ་|ཨིན།'],
    ['ང་/ལུ་|\nང་/ལས་|', 'backspace x', 'ང་x|\nང་x|'],
    ['རྫོང་|ཁ་|', 'backspace', '|'],
    ['ང་/one.two|', 'left left', 'ང་|one.two'],
    ['|ང་', 'left backspace', '|ང་'],
  ])('%s, then %s', (marked, keys, expected) => expect(press(marked, keys)).toBe(expected));

  it.each([
    ['རྒྱལ་པོ+ས་|{་}', 'backspace', 'རྒྱལ་པོ་|'],
    ['ང་/རྒྱལ་པོ+ས་|{་}', 'backspace backspace', 'ང་|'],
    ['མཐ+ར་{འ་} |', 'backspace', 'མཐའ་|'],
    ['མཐ+ར|་{འ་}/ཕྱིན', 'backspace', 'མཐའ་|ཕྱིན'],
    ['ང+|འི་{་}/མིང་', 'delete', 'ང་|མིང་'],
    ['ང+|འི་{་}/མིང་', 'backspace', '|མིང་'],
    ['|ང+འི་{་}/མིང་', 'delete', '|མིང་'],
    ['ང+འི་{་}/མིང་|', 'backspace', 'ངའི་|'],
    ['ང+འོ|{}།', 'backspace', 'ང|།'],
  ])('leave whole syllables: %s, then %s', (marked, keys, expected) => expect(press(marked, keys)).toBe(expected));

  it('take the word under a double-click, or the one that it ends', () => {
    for (const marked of ['ང་/|རྫོང་ཁ་/ལུ་', 'ང་/རྫོང་|ཁ་/ལུ་', 'ང་/རྫོང་ཁ་| ལུ་']) {
      const draft = draftOf(marked);
      const { start, end } = wordAround(draft, draft.cursors[0].active);
      expect(draft.text.slice(start, end)).toBe('རྫོང་ཁ་');
    }
  });
});

function apply(text: string, edits: Edit[]): string {
  return edits.reduceRight((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

describe('edits', () => {
  const texts = fc.string({ unit: fc.constantFrom('ང', '་', ' ', '\n', '\r\n', '😀', '😁'), maxLength: 12 });

  it('turn any text into any other, and cut no character', () => {
    const isExact = (before: string, after: string): void => {
      const edits = difference(before, after);
      expect(apply(before, edits)).toBe(after);
      expect(edits.flatMap(({ start, end }) => [start, end]).filter((at) => cutsCharacter(before, at))).toEqual([]);
    };
    fc.assert(fc.property(texts, texts, isExact), SEEDED);
  });

  it('carry along the spans that they do not touch', () => {
    const parts = fc.array(fc.record({ kept: texts, before: texts, after: texts }), { maxLength: 5 });
    fc.assert(
      fc.property(parts, (parts) => {
        let text = '';
        const [spans, edits]: Edit[][] = [[], []];
        for (const { kept, before, after } of parts) {
          spans.push({ start: text.length, end: (text += `<${kept}>`).length, text: `<${kept}>` });
          edits.push({ start: (text += ' ').length, end: (text += before).length, text: after });
        }
        const edited = apply(text, edits);
        const shifted = shiftSpans(spans, edits).map(({ start, end }) => edited.slice(start, end));
        expect(shifted).toEqual(spans.map((span) => span.text));
        const written = writtenSpans(edits).map(({ start, end }) => edited.slice(start, end));
        expect(written).toEqual(edits.map((edit) => edit.text));
      }),
      SEEDED,
    );
  });
});
