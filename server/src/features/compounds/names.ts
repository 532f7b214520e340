// A number, or a name in Latin letters, takes endings as any word does: २०७५मा, BBCले.
import { withoutInvisibles } from '../../text/characters';
import type { Script } from '../../text/script';
import { scriptAt } from '../../text/scripts';

const NAME = /^[\p{Script=Latin}\p{Nd}]+(?:[.,:/'\u2019][\p{Script=Latin}\p{Nd}]+)*/u;
/** Without one of these it is more likely a word of English. */
const CAPITAL_OR_DIGIT = /[\p{Lu}\p{Nd}]/u;
const LETTERS = /^[\p{L}\p{M}]+$/u;

function nameAtStart(text: string): string {
  const name = NAME.exec(text)?.[0] ?? '';
  return CAPITAL_OR_DIGIT.test(name) ? name : '';
}

export function isName(text: string): boolean {
  return text !== '' && nameAtStart(text) === text;
}

export function isWordOf(script: Script, text: string): boolean {
  const letters = withoutInvisibles(text);
  for (let offset = 0; offset < letters.length; offset++) if (scriptAt(letters, offset) !== script) return false;
  return LETTERS.test(letters);
}

/** The length of the name that a word has before an ending in this script, or zero. */
export function nameLength(word: string, script: Script): number {
  const { length } = nameAtStart(word);
  return length > 0 && isWordOf(script, word.slice(length)) ? length : 0;
}
