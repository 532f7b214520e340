// How the experiment scores each way of finding words.
import { join } from 'node:path';
import { readCorpus } from '../../../server/src/features/evaluation/corpus';
import { share } from '../../../server/src/features/evaluation/measures';
import { evaluate, tagAt, type Evaluation } from '../../../server/src/features/evaluation/score';
import { INFLECTION } from '../../../server/src/languages/dzongkha';
import type { Scan } from '../../../server/src/text/scanner';
import { syllableAt } from '../../../server/src/text/scripts';
import { BREAK } from '../../../server/src/text/syllables';
import { readText } from '../files';
import type { Segment } from '../tagging/baselines';

const TIMED_SECONDS = 0.5;
// The first syllable up to its vowel, then the second from its vowel on, as in བཀྲ་ཤིས and བཀྲིས.
const ABBREVIABLE =
  /(?<=^| )([ཀ-ཬ\u0f90-\u0fbc]+)(?:[\u0f72-\u0f7c][ཀ-ཬ]*)?་[ཀ-ཬ\u0f90-\u0fbc]+([\u0f72-\u0f7c][ཀ-ཬ]*་)(?= )/u;

export interface Examination {
  test: Evaluation;
  news: Evaluation;
  /** `test`, with a word of each sentence abbreviated by rule. */
  abbreviated: Evaluation;
  /** Tag accuracy over both sets, on some of their syllables. */
  unseenSyllables: { count: number; accuracy: number };
  inflectedSyllables: { count: number; accuracy: number };
  syllablesPerSecond: number;
}

function rowsOf({ syllables: { starts, length } }: Scan): number[] {
  return Array.from({ length }, (_, row) => row).filter((row) => starts[row] !== BREAK);
}

async function runsPerSecond(job: () => unknown): Promise<number> {
  const started = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    await job();
    const { user, system } = process.cpuUsage(started);
    if (user + system >= TIMED_SECONDS * 1e6) return (runs * 1e6) / (user + system);
  }
}

export function examiner(directory: string, training: Scan): (segment: Segment) => Promise<Examination> {
  const [test, news] = ['test.txt', 'news-dev.txt'].map((name) => readText(join(directory, 'segmented', name)));
  const abbreviated = test.replace(/.+/gu, (line) => line.replace(ABBREVIABLE, '$1$2'));
  const golds = [test, news, abbreviated].map((content) => readCorpus(content, directory));
  const seen = new Set(training.syllables.keys);
  const timedText = golds[0].text + golds[1].text;
  const timedSyllables = rowsOf(golds[0]).length + rowsOf(golds[1]).length;

  return async (segment) => {
    const found: Scan[] = [];
    for (const gold of golds) found.push({ ...gold, marks: (await segment(gold.text)).marks });
    const accuracyWhere = (holds: (gold: Scan, row: number) => boolean): Examination['unseenSyllables'] => {
      const results = golds.slice(0, 2).flatMap((gold, index) =>
        rowsOf(gold)
          .filter((row) => holds(gold, row))
          .map((row) => tagAt(gold, row) === tagAt(found[index], row)),
      );
      return { count: results.length, accuracy: share(results.filter(Boolean).length, results.length) };
    };
    const [test, news, abbreviated] = golds.map((gold, index) => evaluate(gold, found[index], training));
    // The first round lets the compiler warm up.
    await runsPerSecond(() => segment(timedText));
    return {
      test,
      news,
      abbreviated,
      unseenSyllables: accuracyWhere(({ syllables }, row) => !seen.has(syllables.keys[row])),
      inflectedSyllables: accuracyWhere(({ text, syllables }, row) =>
        INFLECTION.test(syllableAt(text, syllables.starts[row])),
      ),
      syllablesPerSecond: timedSyllables * (await runsPerSecond(() => segment(timedText))),
    };
  };
}
