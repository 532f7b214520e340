// Six particles are written inside the syllable before them. A syllable that may hold one becomes two rows, so that
// the shared tagger decides that gap as it does any other, and finds the host word in its tables.
import { classOf, LETTER } from '../../text/characters';
import { KeyCache } from '../../text/keyCache';
import { normalize } from '../../text/normalize';
import { withRows, type Scan } from '../../text/scanner';
import { BREAK, keyOf, lettersEnd, spellingAt, Syllables } from '../../text/syllables';
import { PARTICLES, splitParticle, unfused } from './spelling';

const CACHED_SYLLABLES = 20_000;
const WHOLE = -1;

/** How the models spell a fused particle, which tells ས from the syllable ས, "earth". */
export const asFused = (particle: string): string => `+${particle}`;

const PARTICLE_KEYS = PARTICLES.map((particle) => keyOf(asFused(particle)));
const PARTICLE_LETTERS = PARTICLES.map((particle) => particle.replace(/\p{M}/gu, '').length);

/** Where the last `count` letters before `end` start. */
function lastLetters(text: string, start: number, end: number, count: number): number {
  let offset = end;
  for (let left = count; left > 0 && offset > start;) if (classOf(text.charCodeAt(--offset)) === LETTER) left--;
  return offset;
}

function hostKey(spelling: string, particle: string): number {
  return keyOf(unfused(spelling.slice(0, -particle.length)));
}

function spellRow(text: string, { starts, keys }: Syllables, row: number): string {
  const particle = PARTICLE_KEYS.indexOf(keys[row]);
  if (particle >= 0) return asFused(PARTICLES[particle]);
  const isHost = PARTICLE_KEYS.includes(keys[row + 1]);
  return isHost ? unfused(normalize(text.slice(starts[row], starts[row + 1]))) : spellingAt(text, starts[row]);
}

export class ParticleSplitter {
  // Each distinct syllable is looked at once. Its particle is WHOLE, or is counted from one.
  private readonly particles = new KeyCache(CACHED_SYLLABLES);
  private readonly hostKeys = new KeyCache(CACHED_SYLLABLES);

  /** `uncut` has the syllables that only look as if they ended in a particle, such as ནས. */
  constructor(private readonly uncut: ReadonlySet<string>) {}

  /** The same text and marks, with a row for each place where a word may start. */
  split(scan: Scan): Scan {
    const { text } = scan;
    const { starts, keys, length } = scan.syllables;
    const { particles, hostKeys } = this;
    const rows = new Syllables(length + (length >> 1));
    for (let row = 1; row < length; row++) {
      const start = starts[row];
      const key = keys[row];
      const particle = start === BREAK ? WHOLE : particles.get(key) || particles.add(key, this.particleAt(text, start));
      if (particle === WHOLE) {
        rows.push(start, key);
        continue;
      }
      const end = starts[row + 1] === BREAK ? lettersEnd(text, start) : starts[row + 1];
      rows.push(
        start,
        hostKeys.get(key) || hostKeys.add(key, hostKey(spellingAt(text, start), PARTICLES[particle - 1])),
      );
      rows.push(lastLetters(text, start, end, PARTICLE_LETTERS[particle - 1]), PARTICLE_KEYS[particle - 1]);
    }
    return withRows(scan, rows, scan.scripts, (row) => spellRow(text, rows, row));
  }

  private particleAt(text: string, start: number): number {
    const spelling = spellingAt(text, start);
    const parts = this.uncut.has(spelling) ? undefined : splitParticle(spelling);
    return parts ? PARTICLES.indexOf(parts.particle) + 1 : WHOLE;
  }
}
