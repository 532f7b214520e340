import { tokensOf, type Segmentation } from '../../text/marks';
import { countWhile } from '../sorted';
import type { TaggedToken } from '../taggedTokens';
import { sentencesOf, withoutByteOrderMarks } from './tokens';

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

/** Writes a row for each of `tokens`, and numbers the sentences on from one passage of a text to the next. */
export function conlluSentences(): (segmentation: Segmentation, tokens: TaggedToken[]) => string {
  let id = 0;
  return (segmentation, tokens) => {
    const before = (offset: number): number => countWhile(tokens, ({ start }) => start < offset);
    let output = '';
    for (const sentence of sentencesOf(segmentation)) {
      const own = tokens.slice(before(sentence[0].start), before(sentence[sentence.length - 1].end));
      output += conlluSentence(segmentation.text, own, ++id);
    }
    return output;
  };
}

export function conlluWriter(): (segmentation: Segmentation) => string {
  const write = conlluSentences();
  return (segmentation) => write(segmentation, tokensOf(segmentation.marks));
}
