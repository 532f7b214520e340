import { classAt, LINE_BREAK, TERMINATOR, withoutInvisibles } from '../../text/characters';
import { KIND_BITS, SENTENCE_START, tokensOf, type Segmentation, type Token } from '../../text/marks';

/** Where each token starts, and then where the text ends. */
export function tokenStarts(marks: Uint8Array): Int32Array {
  const starts = new Int32Array(marks.length + 1);
  let count = 0;
  // Without a branch, which the processor could not predict: the sum carries unless the kind is zero.
  for (let offset = 0; offset < marks.length; offset++) {
    starts[count] = offset;
    count += ((marks[offset] & KIND_BITS) + KIND_BITS) >> 3;
  }
  starts[count] = marks.length;
  return starts.subarray(0, count + 1);
}

/** Markup that was made invisible is no space, unless it keeps two letters apart, as a table's bar does. */
function isRealSpace(text: string, { start, end }: Token): boolean {
  return (
    withoutInvisibles(text.slice(start, end)) !== '' ||
    /^[\p{L}\p{M}]\p{L}$/u.test(text.charAt(start - 1) + text.charAt(end))
  );
}

/** With a space only between two other tokens, and once. */
export function singleSpaced<Own extends Token>(text: string, tokens: Own[]): Own[] {
  const kept: Own[] = [];
  for (const token of tokens) {
    const isSpace = token.kind === 'space';
    if (isSpace && (kept.at(-1)?.kind ?? 'space') === 'space') continue;
    if (!isSpace || isRealSpace(text, token)) kept.push(token);
  }
  return kept.at(-1)?.kind === 'space' ? kept.slice(0, -1) : kept;
}

/** Each sentence's tokens, without the spaces around it. Brackets and quotation marks go with the words they open. */
export function* sentencesOf({ text, marks }: Segmentation): Generator<Token[]> {
  let sentence: Token[] = [];
  let hasWord = false;
  for (const token of tokensOf(marks)) {
    const opens = (marks[token.start] & SENTENCE_START) !== 0;
    const endsLine = classAt(text, token.start) === LINE_BREAK;
    if (endsLine || (opens && hasWord)) {
      const last = sentence.findLastIndex(
        ({ kind, start }) => kind !== 'punctuation' || classAt(text, start) === TERMINATOR,
      );
      const opening = !endsLine && sentence[last].kind === 'space' ? sentence.splice(last + 1) : [];
      const finished = singleSpaced(text, sentence);
      if (finished.length > 0) yield finished;
      sentence = opening;
      hasWord = false;
    }
    hasWord ||= opens;
    sentence.push(token);
  }
  const finished = singleSpaced(text, sentence);
  if (finished.length > 0) yield finished;
}

/** Readers that split at white space would split at a byte order mark too. */
export function withoutByteOrderMarks(text: string): string {
  return text.includes('\ufeff') ? text.replaceAll('\ufeff', '') : text;
}
