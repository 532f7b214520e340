// Six particles are written inside the syllable before them. A syllable that may hold one becomes two rows, so that
// the shared tagger decides that gap as it does any other, and finds the host word in its tables.
import { classOf, LETTER } from '../../text/characters';
import { KeyTable } from '../../text/keyTable';
import { normalize } from '../../text/normalize';
import { withRows, type Scan } from '../../text/scanner';
import { BREAK, keyOf, lettersEnd, spellingAt, Syllables } from '../../text/syllables';
import { PARTICLES, splitParticle, unfused } from './spelling';

const CACHED_SYLLABLES = 50_000;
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

function spellRow(text: string, { starts, keys }: Syllables, row: number): string {
  const particle = PARTICLE_KEYS.indexOf(keys[row]);
  if (particle >= 0) return asFused(PARTICLES[particle]);
  const isHost = PARTICLE_KEYS.includes(keys[row + 1]);
  return isHost ? unfused(normalize(text.slice(starts[row], starts[row + 1]))) : spellingAt(text, starts[row]);
}

export class ParticleSplitter {
  // Each distinct syllable is looked at once. An entry is WHOLE, or an index into the two arrays.
  private readonly entries = new KeyTable(CACHED_SYLLABLES);
  private entryCount = 0;
  private readonly particles = new Uint8Array(CACHED_SYLLABLES + 1);
  private readonly hostKeys = new Int32Array(CACHED_SYLLABLES + 1);

  /** `uncut` has the syllables that only look as if they ended in a particle, such as ནས. */
  constructor(private readonly uncut: ReadonlySet<string>) {}

  /** The same text and marks, with a row for each place where a word may start. */
  split(scan: Scan): Scan {
    const { text } = scan;
    const { starts, keys, length } = scan.syllables;
    const rows = new Syllables(length + (length >> 1));
    for (let row = 1; row < length; row++) {
      const start = starts[row];
      const entry = start === BREAK ? WHOLE : this.entries.get(keys[row]) || this.addEntry(keys[row], text, start);
      if (entry === WHOLE) {
        rows.push(start, keys[row]);
        continue;
      }
      const particle = this.particles[entry];
      const end = starts[row + 1] === BREAK ? lettersEnd(text, start) : starts[row + 1];
      rows.push(start, this.hostKeys[entry]);
      rows.push(lastLetters(text, start, end, PARTICLE_LETTERS[particle]), PARTICLE_KEYS[particle]);
    }
    return withRows(scan, rows, scan.scripts, (row) => spellRow(text, rows, row));
  }

  private addEntry(key: number, text: string, start: number): number {
    if (this.entryCount === CACHED_SYLLABLES) {
      this.entries.clear();
      this.entryCount = 0;
    }
    const index = ++this.entryCount;
    const spelling = spellingAt(text, start);
    const parts = this.uncut.has(spelling) ? undefined : splitParticle(spelling);
    if (parts) {
      this.hostKeys[index] = keyOf(unfused(parts.host));
      this.particles[index] = PARTICLES.indexOf(parts.particle);
    }
    this.entries.set(key, parts ? index : WHOLE);
    return parts ? index : WHOLE;
  }
}
