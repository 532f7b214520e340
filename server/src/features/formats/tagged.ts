// The formats of `tsheg tag`.
import { linesOf } from '../lines';
import { taggedTokens, type TaggedToken } from '../taggedTokens';
import { conlluWriter } from './conllu';
import type { Format } from './format';

type LineWriter = (text: string, tokens: TaggedToken[], line: { start: number; ending: string }) => string;

function byLine(write: LineWriter): Format {
  return ({ segmenter }) =>
    async (passage) => {
      const tokens = await taggedTokens(segmenter, passage);
      let next = 0;
      const lines = linesOf(passage.text).map((line) => {
        while (next < tokens.length && tokens[next].start < line.start) next++;
        const first = next;
        while (next < tokens.length && tokens[next].start < line.start + line.text.length) next++;
        return write(passage.text, tokens.slice(first, next), line);
      });
      return lines.join('');
    };
}

const textLine: LineWriter = (text, tokens, { ending }) => {
  const items = tokens
    .filter(({ kind }) => kind !== 'space')
    .map(({ start, end, labels = {} }) => [text.slice(start, end), ...Object.values(labels).slice(0, 1)].join('/'));
  return items.join(' ') + ending;
};

const jsonLine: LineWriter = (_, tokens, line) => {
  const items = tokens.map(({ start, end, kind, labels }) => {
    return { start: start - line.start, end: end - line.start, kind, ...labels };
  });
  return `${JSON.stringify({ tokens: items })}\n`;
};

/** The first is the default. */
export const TAGGED_FORMATS = { text: byLine(textLine), json: byLine(jsonLine), conllu: conlluWriter };
