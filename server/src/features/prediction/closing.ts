import type { PredictedSyllable } from '../../languages/prediction/predictor';
import { classAt, isLetter, TERMINATOR, TSHEG } from '../../text/characters';
import { TIBETAN_SCRIPT } from '../../text/tibetanScript';

const VISARGA = '\u0f7f';
/** Its stroke could be misread with a shad's, so it keeps its tsheg before one. */
const NGA = 'ང';

/** A syllable as it is written when another follows it. */
export function closed(spelling: string): string {
  return spelling.endsWith(VISARGA) ? spelling : spelling + TIBETAN_SCRIPT.closing;
}

/** What already stands after the cursor decides the last tsheg. Where nothing does, the model's guess is taken. */
export function spell(syllables: Pick<PredictedSyllable, 'spelling' | 'bare'>[], after: string): string {
  const { spelling, bare } = syllables[syllables.length - 1];
  const next = classAt(after, 0);
  const endsSentence = next === TERMINATOR || (!isLetter(next) && bare > 0.5);
  const isBare = next === TSHEG || (endsSentence && !spelling.endsWith(NGA));
  const opening = syllables.slice(0, -1).map((syllable) => closed(syllable.spelling));
  return opening.join('') + (isBare ? spelling : closed(spelling));
}
