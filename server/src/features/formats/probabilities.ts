import { SYLLABLE_START, type Segmentation } from '../../text/marks';
import { jsonLines } from './json';

export interface Boundary {
  offset: number;
  probability: number;
}

const DECIMALS = 1e4;

/** Each syllable and each possible fused particle in the range, by its offset there, with the model's probability that a word starts at it. */
export function boundariesOf({ marks, probabilities }: Segmentation, from = 0, to = marks.length): Boundary[] {
  const boundaries: Boundary[] = [];
  probabilities?.subarray(from, to).forEach((probability, offset) => {
    if (probability === 0 && !(marks[from + offset] & SYLLABLE_START)) return;
    boundaries.push({ offset, probability: Math.round(probability * DECIMALS) / DECIMALS });
  });
  return boundaries;
}

export function jsonLinesWithBoundaries(segmentation: Segmentation): string {
  const lines = segmentation.text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/gu);
  return jsonLines(segmentation)
    .toString()
    .replace(/\}\n/gu, () => {
      const { index, 0: line } = lines.next().value as RegExpExecArray;
      return `,"boundaries":${JSON.stringify(boundariesOf(segmentation, index, index + line.length))}}\n`;
    });
}
