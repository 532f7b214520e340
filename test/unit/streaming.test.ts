import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createDecoder } from '../../server/src/cli/decode';
import { passagesOf } from '../../server/src/cli/passages';
import { Progress } from '../../server/src/cli/progress';
import { Engine } from '../../server/src/features/engine';
import { LOOK_AHEAD } from '../../server/src/features/lineLanguages';
import { linesOf } from '../../server/src/features/lines';
import type { Segmented } from '../../server/src/features/segmenter';
import { scriptAt } from '../../server/src/text/scripts';
import { segmenter } from '../segmenting';
import { anyText, SEEDED } from './anyText';

const LINES = [
  'ང་བཅས་ཀྱི་སློབ་གྲྭ་འདི་ནང་ ཨ་ལོ་ཚུ་གིས་ རྫོང་ཁ་ལྷབ་སྟེ་ ཁྱིམ་ནང་ལུ་ ལཱ་འབད་དོ་ཡོདཔ་ཨིན།',
  'ང་ཚོས་བོད་ཀྱི་སྐད་ཡིག་ལ་སློབ་སྦྱོང་བྱེད་ཀྱི་ཡོད་པ་དང་། ཁོང་ཚོ་ནི་སློབ་གྲྭའི་དགེ་རྒན་ཡིན་པ་རེད།',
  'यो हाम्रो घर हो र हामी यहाँ बसेका छौं, तर उनीहरू गएका छन्।',
  ...['ཆུ', 'पानी', 'A heading', '', 'x'.repeat(LOOK_AHEAD / 2 - 2)],
];

function lineLanguages({ text, languages }: Segmented) {
  return linesOf(text).map(({ start }) => {
    const script = scriptAt(text, start);
    return script && languages.at(script, start)?.code;
  });
}

test("each line's language and number do not depend on how the input is cut", () => {
  const engine = new Engine(segmenter);
  const piece = fc
    .array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 3 })
    .map((lines) => `${lines.join('\r\n')}\r\n`);
  return fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
      const streamed = [];
      const input = { path: 'a.txt', name: 'a.txt', size: 1 };
      for await (const passage of passagesOf(pieces.values(), input, engine, (...given) => engine.detect(...given))) {
        expect(passage.line).toBe(streamed.length + 1);
        streamed.push(...lineLanguages(passage));
      }
      expect(streamed).toEqual(lineLanguages(await engine.detect(pieces.join(''))));
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

test.each(['utf-8', 'utf-16le'] as const)('%s decodes alike wherever its bytes are cut', (encoding) =>
  fc.assert(
    fc.property(anyText, fc.integer({ min: 1, max: 9 }), (text, size) => {
      const [bytes, decode] = [Buffer.from(text, encoding), createDecoder(encoding, 'a.txt')];
      let decoded = '';
      for (let start = 0; start < bytes.length; start += size) decoded += decode(bytes.subarray(start, start + size));
      expect(decoded + decode()).toBe(text);
    }),
    SEEDED,
  ),
);

test('progress shows only once a job has lasted, and is wiped', ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const written: string[] = [];
  const progress = new Progress({ write: (text) => written.push(text) }, 8e6);
  progress.advance(1e6);
  vi.advanceTimersByTime(2000);
  progress.advance(1e6);
  progress.clear();
  expect(written).toEqual(['\r\x1b[K2 MB read (25%)', '\r\x1b[K']);
});
