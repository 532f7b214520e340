import type { PredictedSyllable } from '../../languages/prediction/predictor';
import { classAt, isLetter, TERMINATOR, TSHEG } from '../../text/characters';
import { closed as closedIn } from '../../text/script';
import { TIBETAN_SCRIPT } from '../../text/tibetanScript';

/** Its stroke could be misread with a shad's, so it keeps its tsheg before one. */
const NGA = 'ང';

export const closed = (spelling: string): string => closedIn(spelling, TIBETAN_SCRIPT);

/** What already stands after the cursor decides the last tsheg. Where nothing does, the model's guess is taken. */
export function spell(syllables: Pick<PredictedSyllable, 'spelling' | 'bare'>[], after: string): string {
  const { spelling, bare } = syllables[syllables.length - 1];
  const next = classAt(after, 0);
  const endsSentence = next === TERMINATOR || (!isLetter(next) && bare > 0.5);
  const isBare = next === TSHEG || (endsSentence && !spelling.endsWith(NGA));
  const opening = syllables.slice(0, -1).map((syllable) => closed(syllable.spelling));
  return opening.join('') + (isBare ? spelling : closed(spelling));
}
