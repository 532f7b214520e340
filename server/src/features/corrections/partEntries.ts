import { withoutInvisibles } from '../../text/characters';
import { scriptAt } from '../../text/scripts';
import { wordKey } from '../statistics';

const BETWEEN_PARTS = /\s*\+\s*|\s+/u;
const LETTERS = /^[\p{L}\p{M}]+$/u;

/** An entry as a line of the list. A word with no parts but itself stands alone. */
export function partsEntry(word: string, parts: string[]): string {
  return parts.length === 1 && parts[0] === word ? word : `${word} = ${parts.join('+')}`;
}

/** The entries that give a word's parts, for a language that has spaces between its words. The latest wins. */
export class PartEntries {
  private readonly parts = new Map<string, string[]>();
  private readonly compounds = new Map<string, string>();

  /** Returns whether the line is an entry. */
  add(line: string): boolean {
    const sides = line.split('=').map((side) => side.trim());
    const parts = sides[sides.length - 1].split(BETWEEN_PARTS);
    const word = sides.length > 1 ? sides[0] : parts.join('');
    const isWord = (text: string): boolean =>
      LETTERS.test(withoutInvisibles(text)) && scriptAt(text, 0) === scriptAt(word, 0);
    if (sides.length > 2 || ![word, ...parts].every(isWord)) return false;
    this.parts.set(wordKey(word), parts.length > 1 ? parts : []);
    if (parts.length > 1) this.compounds.set(parts.map(wordKey).join('+'), word);
    return true;
  }

  /** A word that is to be left whole is its own one part. */
  partsOf(word: string): string[] | undefined {
    const parts = this.parts.size > 0 ? this.parts.get(wordKey(word)) : undefined;
    return parts?.length === 0 ? [word] : parts;
  }

  compoundOf(parts: string[]): string | undefined {
    return this.compounds.get(parts.map(wordKey).join('+'));
  }
}
