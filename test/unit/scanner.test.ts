import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countRange } from '../../server/src/features/counts';
import { KIND_BITS, tokensOf } from '../../server/src/text/marks';
import { scan } from '../../server/src/text/scanner';
import { syllableAt } from '../../server/src/text/scripts';
import { BREAK, keyOf } from '../../server/src/text/syllables';

const SEEDED = { seed: 1, numRuns: 1500 };
const inRange = (min: number, max: number) => fc.integer({ min, max }).map((code) => String.fromCharCode(code));
const tibetan = fc.oneof(inRange(0x0f00, 0x0fff), inRange(0x0f40, 0x0fbc), fc.constant('་'));
const awkward = fc.constantFrom(...' \r\n\t.:a1\u200b\u200d\ufeff\u00a0\u0301😀', '\ud83d', '\udc00', '\u{e0100}');
const anyText = fc.string({
  unit: fc.oneof(tibetan, tibetan, awkward, inRange(0x0900, 0x097f), inRange(0x1000, 0x109f), inRange(0, 0xffff)),
  maxLength: 40,
  size: 'max',
});

const keysOf = (text: string) => {
  const { keys, length } = scan(text).syllables;
  return [...keys.subarray(0, length)];
};

describe('any text', () => {
  test('is tiled by its tokens', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const pieces = tokensOf(scan(text).marks).map(({ start, end }) => text.slice(start, end));
        expect(pieces.join('')).toBe(text);
      }),
      SEEDED,
    );
  });

  test('has no token that starts inside a character', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const { marks } = scan(text);
        for (const { index } of text.matchAll(/[\ud800-\udbff][\udc00-\udfff]|\r\n/g)) {
          expect(marks[index + 1] & KIND_BITS).toBe(0);
        }
      }),
      SEEDED,
    );
  });

  test("has each syllable's key from its normal spelling", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const { starts, keys, length } = scan(text).syllables;
        for (let row = 0; row < length; row++) {
          if (starts[row] !== BREAK) expect(keys[row]).toBe(keyOf(syllableAt(text, starts[row])));
        }
      }),
      SEEDED,
    );
  });

  test('is scanned a line at a time', () => {
    fc.assert(
      fc.property(anyText, anyText, (first, second) => {
        expect([...scan(`${first}\n${second}`).marks]).toEqual([...scan(`${first}\n`).marks, ...scan(second).marks]);
      }),
      SEEDED,
    );
  });
});

test('canonically equal spellings have the same syllables', () => {
  fc.assert(
    fc.property(fc.string({ unit: tibetan, maxLength: 12, size: 'max' }), (text) => {
      expect(keysOf(text.normalize('NFC'))).toEqual(keysOf(text));
      expect(keysOf(text.normalize('NFD'))).toEqual(keysOf(text));
    }),
    SEEDED,
  );
});

test.each([...'\u00ad\u034f\u200b\u200c\u200d\u200e\u202a\u2060\ufe0f\ufeff', '\u{e0100}'].map(escape))(
  'the invisible character %s changes no syllable, wherever it stands',
  (escaped) => {
    const text = 'སློབ་གྲྭ་ནང་ འགྱོ།';
    for (let at = 0; at <= text.length; at++) {
      expect(keysOf(text.slice(0, at) + unescape(escaped) + text.slice(at))).toEqual(keysOf(text));
    }
  },
);

test.each([...'༈།༎༏༐༑༒༔?!'])('%s ends a sentence', (mark) => {
  expect(countRange(scan(`ཨིན${mark} མེན${mark}`))).toMatchObject({ words: 2, syllables: 2, sentences: 2 });
});

test.each([
  ['डा. रामले रु. ५०० दिएका छन्।', 1],
  ['वि.सं. २०७५ मा एस. के. शर्मा आए।', 1],
  ['यो घर हो. ऊ घरमा छ. उनी गए. उनीहरू छन्. भयो', 5],
])('a full stop after an abbreviation ends no sentence: %s', (text, sentences) => {
  expect(countRange(scan(text))).toMatchObject({ sentences });
});
