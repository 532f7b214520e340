// The format of the myPOS corpus: a sentence a line, of `word/tag` parted by spaces, or by bars within a compound.
import { TshegError } from '../../errors';
import { rolesOf, type Tagged } from '../../languages/burmese/posRoles';
import type { Role } from '../../languages/burmese/roles';
import type { Piece } from '../../languages/language';
import { fileLines } from '../lines';
import { labelledCorpus, type LabelledCorpus } from './conllu';

const TAGGED = /^(.+)\/(abb|adj|adv|conj|fw|int|n|num|part|ppm|pron|punc|sb|tn|v)$/u;
const SEPARATOR = /\s+|\|(?<=\/[a-z]+\|)/u;

export interface RolePiece extends Tagged {
  role: Role;
  spaceBefore?: boolean;
}

export function isMyPos(content: string): boolean {
  const items = content.trimStart().split(SEPARATOR, 2);
  return TAGGED.test(items[0]);
}

export function readMyPosSentences(content: string, name: string): RolePiece[][] {
  return fileLines(content).flatMap((line, index) => {
    const items = line.split(SEPARATOR).filter((item) => item !== '');
    const tagged = items.map((item, place) => {
      const [, form, tag] = TAGGED.exec(item) ?? [];
      if (!tag) throw new TshegError(`${name}:${index + 1}: item ${place + 1} is not a word, a slash and a myPOS tag`);
      return { form, tag };
    });
    const roles = rolesOf(tagged);
    return tagged.length > 0 ? [tagged.map((piece, place) => ({ ...piece, role: roles[place] }))] : [];
  });
}

/** The running text of these sentences, in which a word is a root or a single word with its affixes. */
export function joinPieces(sentences: RolePiece[][]): LabelledCorpus {
  const tokens: Piece[] = [];
  let text = '';
  for (const sentence of sentences) {
    for (const { form, role, spaceBefore } of sentence) {
      if (spaceBefore) text += ' ';
      tokens.push({ start: text.length, end: text.length + form.length, labels: { role } });
      text += form;
    }
    text += '\n';
  }
  const roles = tokens.map(({ labels }) => labels.role);
  return labelledCorpus(text, tokens, (index) => roles[index] !== 'suffix' && roles[index - 1] !== 'prefix');
}

export function readMyPos(content: string, name: string): LabelledCorpus {
  return joinPieces(readMyPosSentences(content, name));
}
