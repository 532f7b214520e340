import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { GRAMMARS, type Grammar } from './grammars';

const SEED = 0x0f0b;

type Random = (below: number) => number;
type LineMaker = (random: Random) => string;

const words = (list: string): string[] => list.trim().split(/\s+/u);

/** Noun phrases and a verb. Made-up names and numbers stand for the rare words of real text. */
function madeUpLines({ closing, gap, stop, syllable, ...lists }: Grammar): LineMaker {
  const [nouns, markers, verbs, endings] = [lists.nouns, lists.markers, lists.verbs, lists.endings].map(words);
  const parts = syllable.map(words);
  return (random) => {
    const pick = (list: string[]): string => list[random(list.length)];
    const phrase = (): string => {
      const noun = (random(8) === 0 ? [0, 1].map(() => parts.map(pick).join('')).join(closing) : pick(nouns)) + closing;
      if (random(30) === 0) return `${noun} ${random(3000)} `;
      return noun + pick(markers) + closing + (random(3) === 0 ? ' ' : gap);
    };
    const sentence = (): string =>
      Array.from({ length: 2 + random(6) }, phrase).join('') +
      pick(verbs) +
      closing +
      pick(endings).replace('-', ' ') +
      stop;
    return Array.from({ length: 1 + random(3) }, sentence).join(' ');
  };
}

/** Each line has three short stretches of a corpus. */
function recombinedLines(corpus: string): LineMaker {
  const phrases = words(corpus);
  const stretch = (random: Random): string[] => {
    const start = random(phrases.length);
    return phrases.slice(start, start + 1 + random(6));
  };
  return (random) => [stretch(random), stretch(random), stretch(random)].flat().join(' ');
}

/** Gives distinct lines up to a size in bytes: those of a language's corpus in new orders, or else made-up ones. */
export function textGenerator(corpora: Partial<Record<string, string>> = {}): (bytes: number, code?: string) => string {
  return (bytes, code = 'dz') => {
    const corpus = corpora[code];
    const makeLine = corpus === undefined ? madeUpLines(GRAMMARS[code]) : recombinedLines(corpus);
    const generator = xoroshiro128plus(SEED);
    const random: Random = (below) => uniformInt(generator, 0, below - 1);
    const lines = new Set<string>();
    for (let size = 0, repeats = 0; size < bytes;) {
      const line = makeLine(random);
      if (!lines.has(line)) size += Buffer.byteLength(line) + 1;
      else if (++repeats > lines.size + 100) throw new Error('The corpus is too small to give distinct lines.');
      lines.add(line);
    }
    return [...lines, ''].join('\n');
  };
}
