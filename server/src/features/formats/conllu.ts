import { countWhile } from '../../text/sorted';
import { labelWriter, taggedTokens, type TaggedToken } from '../taggedTokens';
import type { Format } from './format';
import { sentencesOf, singleSpaced, withoutByteOrderMarks } from './tokens';

const ABSENT = '_';

/** The columns after a token's form, where a space follows it and where none does. */
const columnsOf = labelWriter(({ upos = ABSENT, xpos = ABSENT, ...others }) => {
  const misc = Object.entries(others).map(([name, value]) => `${name[0].toUpperCase()}${name.slice(1)}=${value}`);
  return [misc, [...misc, 'SpaceAfter=No']].map(
    (own) => `\t_\t${upos}\t${xpos}\t_\t_\t_\t_\t${own.join('|') || ABSENT}\n`,
  );
});

function conlluSentence(text: string, sentence: TaggedToken[], id: number): string {
  const forms = sentence.map(({ start, end, kind }) =>
    kind === 'space' ? ' ' : withoutByteOrderMarks(text.slice(start, end)),
  );
  const parts = [`# sent_id = ${id}\n# text = `, forms.join(''), '\n'];
  let number = 0;
  sentence.forEach((token, index) => {
    if (token.kind === 'space') return;
    const isJoined = (sentence.at(index + 1)?.kind ?? 'space') !== 'space';
    parts.push(`${++number}\t`, forms[index], columnsOf(token)[Number(isJoined)]);
  });
  parts.push('\n');
  // Joined, it is one flat string. Added up, it would be a tree of pieces that outlives several collections.
  return parts.join('');
}

/** With the tags of each language that has a tagger. Sentences are numbered on from one passage to the next. */
export const conlluWriter: Format = ({ segmenter }) => {
  let id = 0;
  return async (passage) => {
    const tokens = await taggedTokens(segmenter, passage);
    const before = (offset: number): number => countWhile(tokens, ({ start }) => start < offset);
    let output = '';
    for (const sentence of sentencesOf(passage)) {
      const own = tokens.slice(before(sentence[0].start), before(sentence[sentence.length - 1].end));
      output += conlluSentence(passage.text, singleSpaced(passage.text, own), ++id);
    }
    return output;
  };
};
