// The formats of `tsheg tag`.
import { linesOf } from '../lines';
import { labelWriter, taggedTokens, type TaggedToken } from '../taggedTokens';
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

const firstLabel = labelWriter((labels) => ['', ...Object.values(labels).slice(0, 1)].join('/'));
const jsonLabels = labelWriter((labels) =>
  Object.entries(labels)
    .map((pair) => `,${pair.map((part) => JSON.stringify(part)).join(':')}`)
    .join(''),
);

const textLine: LineWriter = (text, tokens, { ending }) => {
  const items = tokens
    .filter(({ kind }) => kind !== 'space')
    .map((token) => text.slice(token.start, token.end) + firstLabel(token));
  return items.join(' ') + ending;
};

const jsonLine: LineWriter = (_, tokens, { start }) => {
  const items = tokens.map(
    (token) => `{"start":${token.start - start},"end":${token.end - start},"kind":"${token.kind}"${jsonLabels(token)}}`,
  );
  return `{"tokens":[${items.join()}]}\n`;
};

/** The first is the default. */
export const TAGGED_FORMATS = { text: byLine(textLine), json: byLine(jsonLine), conllu: conlluWriter };
