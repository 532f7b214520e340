// N-best lists as a recogniser might give them, made by confusing similar syllables and the stems of one verb.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { rank, type Hypothesis } from '../../../server/src/features/prediction/rescoring';
import { isMarker, type Vocabulary } from '../../../server/src/languages/prediction/vocabulary';
import { normalize } from '../../../server/src/text/normalize';

export const LISTS = 120;
export const LIST_LENGTH = 20;
/** How often a syllable has a rival, and how far the recogniser prefers the right one: from this to that. */
export const RIVAL_SHARE = 0.4;
export const MARGINS = [-2, 4];
const WEIGHTS = [0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2];
const CLAUSE = /(?<=^|[\s།])(?:[\u0f40-\u0fbc]+་){7,24}[\u0f40-\u0fbc]+(?=།)/gu;

export interface List {
  truth: string[];
  /** Best first, by the recogniser's score. */
  hypotheses: (Hypothesis & { errors: number })[];
}

/** For each syllable, those that differ from it by one letter, or else are stems of the same verb. */
function confusionsOf({ spellings }: Vocabulary, verbs: string[][]): (spelling: string) => string[] {
  const shortened = (spelling: string): string[] => [
    spelling,
    ...[...spelling].map((_, at) => spelling.slice(0, at) + spelling.slice(at + 1)),
  ];
  const byShortening = new Map<string, string[]>();
  for (const spelling of spellings.filter((own) => !isMarker(own))) {
    for (const key of shortened(spelling)) byShortening.set(key, [...(byShortening.get(key) ?? []), spelling]);
  }
  return (spelling) => {
    const stems = verbs.filter((own) => own.includes(spelling)).flat();
    const similar = stems.length > 0 ? stems : shortened(spelling).flatMap((key) => byShortening.get(key) ?? []);
    return [...new Set(similar)].filter((other) => other !== spelling);
  };
}

export function simulateLists(lines: string[], vocabulary: Vocabulary, verbs: string[][]): List[] {
  const generator = xoroshiro128plus(1);
  const random = (): number => uniformFloat64(generator);
  const confusions = confusionsOf(vocabulary, verbs);
  const clauses = lines.flatMap((line) => line.match(CLAUSE) ?? []);
  return Array.from({ length: LISTS }, (_, index) => {
    const truth = clauses[Math.floor((index * clauses.length) / LISTS)].split('་').map(normalize);
    let beam = [{ syllables: [] as string[], score: 0, errors: 0 }];
    for (const right of truth) {
      const rivals = random() < RIVAL_SHARE ? confusions(right) : [];
      const choices = [{ syllable: right, score: 0 }];
      const margin = MARGINS[0] + random() * (MARGINS[1] - MARGINS[0]);
      if (rivals.length > 0) choices.push({ syllable: rivals[Math.floor(random() * rivals.length)], score: -margin });
      beam = beam
        .flatMap(({ syllables, score, errors }) =>
          choices.map((choice) => ({
            syllables: [...syllables, choice.syllable],
            score: score + choice.score,
            errors: errors + Number(choice.syllable !== right),
          })),
        )
        .sort((a, b) => b.score - a.score)
        .slice(0, LIST_LENGTH);
    }
    return { truth, hypotheses: beam.map(({ syllables, ...rest }) => ({ text: `${syllables.join('་')}།`, ...rest })) };
  });
}

/** The confusions only replace syllables, so each error is a substitution. */
export function errorRate(lists: List[], errorsOf: (list: List) => number): number {
  const errors = lists.reduce((sum, list) => sum + errorsOf(list), 0);
  return errors / lists.reduce((sum, { truth }) => sum + truth.length, 0);
}

/** The syllable error rate on `test` after rescoring, with the model's weight chosen on `dev`. */
export async function rescoredErrorRate(
  { dev, test }: Record<'dev' | 'test', List[]>,
  logProbabilityOf: (text: string) => Promise<number>,
): Promise<{ weight: number; rate: number }> {
  const ratesOf = async (lists: List[]): Promise<number[]> => {
    const scores = new Map<string, number>();
    for (const { text } of lists.flatMap(({ hypotheses }) => hypotheses))
      scores.set(text, await logProbabilityOf(text));
    return WEIGHTS.map((weight) =>
      errorRate(lists, ({ hypotheses }) => {
        const scored = hypotheses.map((own) => ({ ...own, logProbability: scores.get(own.text) as number, tokens: 0 }));
        return rank(scored, { weight, bonus: 0 })[0].errors;
      }),
    );
  };
  const onDev = await ratesOf(dev);
  const best = onDev.indexOf(Math.min(...onDev));
  return { weight: WEIGHTS[best], rate: (await ratesOf(test))[best] };
}
