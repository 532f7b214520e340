import { wordsOf } from '../../../server/src/features/evaluation/words';
import { sequenceKey } from '../../../server/src/languages/tagging/ngrams';
import { SYLLABLE_START, WORD, type Segmentation } from '../../../server/src/text/marks';
import { scan, type Scan } from '../../../server/src/text/scanner';
import { BREAK, EMPTY_KEY, extendKey } from '../../../server/src/text/syllables';

export type Segment = (text: string) => Segmentation | Promise<Segmentation>;

/** Takes the longest word of the training corpus at each step. */
export function longestMatch(training: Scan): Segment {
  const words = new Set<number>();
  const beginnings = new Set<number>();
  for (const { from, to } of wordsOf(training)) {
    const keyTo = (end: number): number => sequenceKey(training.syllables.keys.subarray(from, end));
    words.add(keyTo(to));
    for (let end = from + 1; end < to; end++) beginnings.add(keyTo(end));
  }
  return (text) => {
    const scanned = scan(text);
    const { starts, keys, length } = scanned.syllables;
    for (let from = 1, to; from < length; from = to) {
      to = from + 1;
      if (starts[from] !== BREAK) scanned.marks[starts[from]] |= WORD;
      for (let row = from, key = EMPTY_KEY; starts[row] !== BREAK; row++) {
        key = extendKey(key, keys[row]);
        if (words.has(key)) to = row + 1;
        if (!beginnings.has(key)) break;
      }
    }
    return scanned;
  };
}

export function intlSegmenter(): Segment {
  const segmenter = new Intl.Segmenter('dz', { granularity: 'word' });
  return (text) => {
    const marks = new Uint8Array(text.length);
    // Line by line is its fastest way.
    for (const { 0: line, index: lineStart } of text.matchAll(/.+/gu)) {
      for (const { index, isWordLike } of segmenter.segment(line)) {
        if (isWordLike) marks[lineStart + index] = WORD | SYLLABLE_START;
      }
    }
    return { text, marks };
  };
}
