import { TshegError } from '../../errors';
import type { Piece } from '../../languages/language';
import { KIND_BITS, tokensOf, WORD } from '../../text/marks';
import { scan, type Scan } from '../../text/scanner';
import { fileLines } from '../lines';

/** The running text, a sentence a line, marked with the corpus's words; and those words with their labels. */
export interface LabelledCorpus {
  scan: Scan;
  pieces: Piece[];
}

const COLUMNS = 10;
const ABSENT = '_';
const TEXT_COMMENT = /^#\s*text\s*=\s*(.*)$/u;
/** Even one whose tabs have turned into something else: that must be refused, and not pass for a corpus of words. */
const FIRST_ROW = /^\ufeff?(?:\s*#.*[\r\n])*\s*1(?:-\d+)?(?:\t|([ ,;])(?=.*\1_\1+_\1))/u;

interface Row {
  form: string;
  labels: Piece['labels'];
  spaceAfter: boolean;
}

interface Sentence {
  text?: string;
  rows: Row[];
}

export function isConllu(content: string): boolean {
  return FIRST_ROW.test(content);
}

function rowOf([, form, , upos, xpos, , , , , misc]: string[]): Row {
  const { SpaceAfter, ...others } = Object.fromEntries(
    misc
      .trim()
      .split('|')
      .map((item) => item.split('=') as [name: string, value: string]),
  );
  const labels = Object.entries<string | undefined>({ upos, xpos, ...others }).flatMap(([name, value = ABSENT]) =>
    value === ABSENT ? [] : [[name.toLowerCase(), value]],
  );
  return { form, labels: Object.fromEntries(labels) as Piece['labels'], spaceAfter: SpaceAfter !== 'No' };
}

function readSentences(content: string, name: string): Sentence[] {
  const sentences: Sentence[] = [{ rows: [] }];
  fileLines(content).forEach((line, index) => {
    const sentence = sentences[sentences.length - 1];
    const fields = line.split('\t');
    if (line.trim() === '') sentences.push({ rows: [] });
    else if (line.startsWith('#')) sentence.text ??= TEXT_COMMENT.exec(line)?.[1];
    else if (fields.length < COLUMNS || fields[1] === '' || !/^\d+(?:[-.]\d+)?$/u.test(fields[0])) {
      throw new TshegError(`${name}:${index + 1}: expected the ${COLUMNS} columns of CoNLL-U, parted by tabs`);
    }
    // A range's words follow it on rows of their own, and an empty node has no text.
    else if (/^\d+$/u.test(fields[0])) sentence.rows.push(rowOf(fields));
  });
  return sentences.filter(({ rows }) => rows.length > 0);
}

/** Each form with the space after it: as in the sentence's own text where its forms spell that, or else as in MISC. */
function spacedForms({ text = '', rows }: Sentence): string[] {
  const spaces = /\s*/uy;
  let offset = 0;
  const forms = rows.map(({ form }) => {
    spaces.lastIndex = offset += form.length;
    const space = spaces.exec(text)?.[0] ?? '';
    offset += space.length;
    return form + space;
  });
  return forms.join('') === text ? forms : rows.map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form));
}

/** Only the tokens in a supported script become pieces: punctuation, digits and foreign words need no model. */
export function labelledCorpus(
  text: string,
  tokens: Piece[],
  startsWord: (index: number) => boolean = () => true,
): LabelledCorpus {
  const gold = scan(text);
  let kind = 0;
  let read = 0;
  const pieces = tokens.filter(({ start }, index) => {
    for (; read <= start; read++) kind = gold.marks[read] & KIND_BITS || kind;
    if (kind === WORD && startsWord(index)) gold.marks[start] |= WORD;
    return kind === WORD;
  });
  return { scan: gold, pieces };
}

/** For a corpus that has words and no tags. */
export function withoutLabels(scan: Scan): LabelledCorpus {
  const words = tokensOf(scan.marks).filter(({ kind }) => kind === 'word');
  return { scan, pieces: words.map(({ start, end }) => ({ start, end, labels: {} })) };
}

export function readConllu(content: string, name: string): LabelledCorpus {
  const tokens: Piece[] = [];
  let text = '';
  for (const sentence of readSentences(content, name)) {
    spacedForms(sentence).forEach((spaced, index) => {
      const { form, labels } = sentence.rows[index];
      tokens.push({ start: text.length, end: text.length + form.length, labels });
      text += spaced;
    });
    text += '\n';
  }
  return labelledCorpus(text, tokens);
}
