// What the model that finds words learns from.
import { join } from 'node:path';
import type { LabelledCorpus } from '../../../server/src/features/evaluation/conllu';
import { ParticleSplitter } from '../../../server/src/languages/tibetan/particles';
import { splitParticle } from '../../../server/src/languages/tibetan/spelling';
import { INFLECTION } from '../../../server/src/languages/tibetan/wordFinder';
import { WORD, type Segmentation } from '../../../server/src/text/marks';
import type { Scan } from '../../../server/src/text/scanner';
import { BREAK, lettersEnd, spellingAt } from '../../../server/src/text/syllables';
import { readLines } from '../files';
import { fold, type Folded } from '../tagging/folds';
import { withGrades } from '../tagging/grades';
import { dzongkhaHeadwords, modernLines } from './corpora';

const LEAST_SYLLABLE_COUNT = 4;
const LEAST_UNCUT_COUNT = 12;
/** A story repeats its names, so a fold takes whole passages: new text has as many new words as such a fold. */
const PASSAGE = /(?:[^\n]*\n){1,100}/gu;

export interface WordData extends Folded {
  uncut: string[];
}

/** Each row has a verb's present, past, future and imperative stems, some of which may be empty. */
export function readVerbs(data: string): string[][] {
  return readLines(join(data, 'verbs.tsv'))
    .slice(1)
    .map((line) => line.split('\t'));
}

/** The frequent syllables that look as if they held a particle, and never do. */
function uncutSyllables({ text, marks, syllables: { starts, length } }: Scan): string[] {
  const counts = new Map<string, number>();
  for (const start of starts.subarray(0, length)) {
    if (start === BREAK) continue;
    const spelling = spellingAt(text, start);
    const isCut = marks.subarray(start + 1, lettersEnd(text, start)).some((mark) => mark & WORD);
    counts.set(spelling, isCut ? -Infinity : (counts.get(spelling) ?? 0) + 1);
  }
  return [...counts].flatMap(([spelling, count]) =>
    count >= LEAST_UNCUT_COUNT && splitParticle(spelling) ? spelling : [],
  );
}

function passagesOf({ text, marks }: Segmentation): Segmentation[] {
  return Array.from(text.matchAll(PASSAGE), ({ 0: lines, index }) => ({
    text: lines,
    marks: marks.subarray(index, index + lines.length),
  }));
}

export function loadWordData(data: string, training: LabelledCorpus, dev: LabelledCorpus): WordData {
  const uncut = uncutSyllables(training.scan);
  const splitter = new ParticleSplitter(new Set(uncut));
  const stems = readVerbs(data).flat().filter(Boolean);
  const ungraded = fold({
    labelled: passagesOf(training.scan),
    dev: dev.scan,
    rawLines: modernLines(data),
    headwords: [...stems.flatMap((stem) => [stem, `${stem}་པ`, `${stem}་བ`]), ...dzongkhaHeadwords(data)],
    inflection: INFLECTION,
    leastSyllableCount: LEAST_SYLLABLE_COUNT,
    rowsOf: (scan) => splitter.split(scan),
  });
  return { ...withGrades(ungraded), uncut };
}
