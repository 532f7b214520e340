// Where the dictionary set's errors are.
import type { Compounder } from '../../../server/src/languages/language';
import { NO_SWAP, PLACES } from '../../../server/src/languages/nepali/edits';
import { percent, table } from '../markdown';
import { align } from './align';
import type { Analysis, Data } from './data';
import { examplesOf, soundsOf, tally } from './examples';
import { accuracy } from './measure';

/** The least number of training words for each kind of row. */
const KINDS: [name: string, least: number][] = [
  ['10 times or more, or there is none', 10],
  ['1 to 9 times', 1],
  ['Never', 0],
];

export async function noiseSection(data: Data, shipped: Compounder): Promise<string[]> {
  const edits = examplesOf(data).joints.flatMap(({ edit }) => edit ?? []);
  const counts = tally(edits.flatMap((edit) => PLACES.map((place) => `${place} ${edit[place].key}`)));
  const rarestChange = ({ word, parts }: Analysis): number => {
    const edit = align(soundsOf(word), parts.map(soundsOf));
    if (!edit) return 0;
    const changed = PLACES.filter((place) => edit[place] !== NO_SWAP);
    return Math.min(...changed.map((place) => counts.get(`${place} ${edit[place].key}`) ?? 0));
  };
  const { test } = data.dictionary;
  const rows = [];
  for (const [name] of KINDS) {
    const own = test.filter((row) => KINDS.find(([, least]) => rarestChange(row) >= least)?.[0] === name);
    const shares = [
      own.length / test.length,
      await accuracy(shipped, 'join', own),
      await accuracy(shipped, 'split', own),
    ];
    rows.push([name, ...shares.map(percent)]);
  }
  return [
    "## Why the dictionary's figures are low",
    "The paper's authors mended or removed irregular rows themselves. These rows are as OCR read them, and many give an etymology (कनसिरी = कर्ण+शिर) or a misreading (बझौटो = बाम्+औटो), which no rule of the language produces. A regular word, too, often has several true analyses, of which the dictionary prints one: सेकाइ is सेक्+आइ or सेक+आइ. This table sorts the test rows by how often the training words have the row's rarest change.",
    table(['The change was seen', 'Share of the rows', 'Shipped, join', 'Shipped, split'], rows),
  ];
}
