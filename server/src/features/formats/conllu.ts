import type { Segmentation, Token } from '../../text/marks';
import { sentencesOf, withoutByteOrderMarks } from './tokens';

function conlluSentence(text: string, sentence: Token[], id: number): string {
  const textOf = ({ start, end, kind }: Token): string =>
    kind === 'space' ? ' ' : withoutByteOrderMarks(text.slice(start, end));
  let output = `# sent_id = ${id}\n# text = ${sentence.map(textOf).join('')}\n`;
  let number = 0;
  sentence.forEach((token, index) => {
    if (token.kind === 'space') return;
    const spaceAfter = (sentence.at(index + 1)?.kind ?? 'space') === 'space' ? '_' : 'SpaceAfter=No';
    output += `${++number}\t${textOf(token)}\t_\t_\t_\t_\t_\t_\t_\t${spaceAfter}\n`;
  });
  return output + '\n';
}

/** Numbers the sentences on from one piece of a text to the next. */
export function conlluWriter(): (segmentation: Segmentation) => string {
  let id = 0;
  return (segmentation) =>
    Array.from(sentencesOf(segmentation), (sentence) => conlluSentence(segmentation.text, sentence, ++id)).join('');
}
