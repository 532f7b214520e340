import type { Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { normalize } from '../../../server/src/text/normalize';
import { readLines } from '../files';

/** The stems of each morphological verb: one whose stems differ. */
export function readVerbs(path: string): string[][] {
  return readLines(path)
    .slice(1)
    .map((line) => [...new Set(line.split('\t').filter(Boolean).map(normalize))])
    .filter((stems) => stems.length > 1);
}

/** For each symbol, whether it is spelled like a stem of a morphological verb. */
export function verbSymbols(verbs: string[][], { spellings }: Vocabulary): boolean[] {
  const stems = new Set(verbs.flat());
  return spellings.map((spelling) => stems.has(spelling));
}
