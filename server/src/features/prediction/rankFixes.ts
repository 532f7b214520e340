import type { Language } from '../../languages/language';
import type { Segmenter } from '../segmenter';
import type { Fix, Slip } from '../slips/slip';
import { respellings } from '../slips/syllables';
import { surroundingsOf, type Text } from './place';

const MOST_FIXES = 5;
/** The few syllables after a slip say as much about it as those before. */
const REACH = { before: 4000, after: 24 };

/** A slip's fixes. Those of an impossible syllable are its respellings, the likeliest in this place first. */
export async function rankFixes(
  text: Text,
  slip: Slip,
  language: Language | undefined,
  segmenter: Segmenter,
): Promise<Fix[]> {
  if (slip.kind !== 'impossible-syllable' || !language?.loadPredictor) return slip.fixes;
  const typed = text.slice(slip.start, slip.end);
  const { before, after } = surroundingsOf(text, slip, REACH);
  const predictor = await segmenter.load(language, language.loadPredictor);
  const scored: [Fix, number][] = [];
  for (const respelling of await respellings(typed, language, segmenter)) {
    const fix = slip.fixes.find((own) => own.text === respelling) ?? {
      title: `Change to ${respelling}`,
      text: respelling,
    };
    scored.push([fix, (await predictor.score(respelling + after, before)).logProbability]);
  }
  return scored
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_FIXES)
    .map(([fix]) => fix);
}
