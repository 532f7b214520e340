import { countWhile } from '../../text/sorted';
import { taggedTokens, type TaggedToken } from '../taggedTokens';
import type { Format } from './format';
import { sentencesOf, singleSpaced, withoutByteOrderMarks } from './tokens';

const ABSENT = '_';

function conlluSentence(text: string, sentence: TaggedToken[], id: number): string {
  const textOf = ({ start, end, kind }: TaggedToken): string =>
    kind === 'space' ? ' ' : withoutByteOrderMarks(text.slice(start, end));
  let output = `# sent_id = ${id}\n# text = ${sentence.map(textOf).join('')}\n`;
  let number = 0;
  sentence.forEach((token, index) => {
    if (token.kind === 'space') return;
    const { upos = ABSENT, xpos = ABSENT, ...others } = token.labels ?? {};
    const misc = Object.entries(others).map(([name, value]) => `${name[0].toUpperCase()}${name.slice(1)}=${value}`);
    if ((sentence.at(index + 1)?.kind ?? 'space') !== 'space') misc.push('SpaceAfter=No');
    output += `${++number}\t${textOf(token)}\t_\t${upos}\t${xpos}\t_\t_\t_\t_\t${misc.join('|') || ABSENT}\n`;
  });
  return output + '\n';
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
