import { SYLLABLE_START, type Segmentation, type Token } from '../../text/marks';
import { sentencesOf, withoutByteOrderMarks } from './tokens';

export const SPACE_MARK = '#';
// A word joiner tells the text's own number sign from the mark for a space.
const NUMBER_SIGN = '#\u2060';

function corpusForm(text: string, { start, end, kind }: Token): string {
  const form = withoutByteOrderMarks(text.slice(start, end));
  if (kind === 'space') return SPACE_MARK;
  return form === SPACE_MARK ? NUMBER_SIGN : form;
}

/** What training reads: a sentence a line, a space between words, and # for a space in the text. */
export function corpusLines(segmentation: Segmentation, keeps?: (sentence: Token[]) => boolean): string {
  let output = '';
  for (const sentence of sentencesOf(segmentation)) {
    if (keeps && !keeps(sentence)) continue;
    output += sentence.map((token) => corpusForm(segmentation.text, token)).join(' ') + '\n';
  }
  return output;
}

function taggedWord({ text, marks }: Segmentation, word: Token): string {
  let output = '';
  for (let start = word.start, end = start + 1; start < word.end; end++) {
    if (end < word.end && !(marks[end] & SYLLABLE_START)) continue;
    const tag = start === word.start ? 'beg' : end === word.end ? 'end' : 'mid';
    output += `${corpusForm(text, { ...word, start, end })}\t${tag}\n`;
    start = end;
  }
  return output;
}

/** A syllable and its place in the word on each line, and an empty line after each sentence. */
export function syllableTags(segmentation: Segmentation): string {
  let output = '';
  for (const sentence of sentencesOf(segmentation)) {
    output += sentence.map((token) => taggedWord(segmentation, token)).join('') + '\n';
  }
  return output;
}
