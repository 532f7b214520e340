import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TshegError } from '../../../server/src/errors';
import { readCorpus } from '../../../server/src/features/evaluation/corpus';
import { INFLECTION } from '../../../server/src/languages/dzongkha';
import type { Scan } from '../../../server/src/text/scanner';
import type { Segmentation } from '../../../server/src/text/marks';
import { readText } from '../files';
import { fold, joinLabelled, lettersOf, sentencesOf, type Folded } from '../tagging/folds';

/** Without a dev.txt, one training sentence in this many stands in for it. */
const DEV_SHARE = 20;
const LEAST_SYLLABLE_COUNT = 3;

function filesIn(directory: string, pattern = /./u): string[] {
  const names = existsSync(directory) ? readdirSync(directory).sort() : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(directory, name));
}

const linesOf = (path: string): string[] => readText(path).split(/\r?\n/u);

export function readGold(path: string): Scan {
  return readCorpus(readText(path), path);
}

export function trainingFiles(directory: string): string[] {
  return filesIn(join(directory, 'segmented'), /^train/u);
}

/** With `labelledOnly`, the model knows neither the raw text nor the word lists, as in the thesis. */
export function loadData(directory: string, labelledFiles: string[], { labelledOnly = false } = {}): Folded {
  const read = (paths: string[]): Segmentation[] => paths.flatMap((path) => sentencesOf(readGold(path)));
  let labelled = read(labelledFiles);
  let dev = read(filesIn(join(directory, 'segmented'), /^dev\./u));
  if (dev.length === 0) {
    dev = labelled.filter((_, index) => index % DEV_SHARE === 0);
    labelled = labelled.filter((_, index) => index % DEV_SHARE !== 0);
  }
  if (labelled.length < DEV_SHARE) {
    throw new TshegError(`Training needs more than ${DEV_SHARE} labelled sentences in ${directory}/segmented/train*.`);
  }
  // The raw text comes from the same sources as the held-out sentences, and has a few of them.
  const heldOut = new Set(
    read(filesIn(join(directory, 'segmented'), /dev\.|^test/u)).map(({ text }) => lettersOf(text)),
  );
  const linesIn = (folder: string): string[] => (labelledOnly ? [] : filesIn(join(directory, folder)).flatMap(linesOf));
  return fold({
    labelled,
    dev: joinLabelled(dev),
    rawLines: linesIn('raw').filter((line) => !heldOut.has(lettersOf(line))),
    headwords: linesIn('words').map((line) => line.split('\t')[0]),
    inflection: INFLECTION,
    leastSyllableCount: labelledOnly ? 1 : LEAST_SYLLABLE_COUNT,
  });
}
