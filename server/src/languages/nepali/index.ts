import type { Models } from '../../inference/modelStore';
import { DEVANAGARI_SCRIPT } from '../../text/devanagariScript';
import type { Compounder, Language, WordFinder } from '../language';
import { JointCompounder } from './compounder';
import { isNepali } from './detection';
import { EditModel } from './editModel';

export const COMPOUNDS_ROLE = 'compounds';

/** Spaces part the words, so each run is one already. */
const SPACED_WORDS: WordFinder = { reach: 0, markWords: () => Promise.resolve(), knowsSyllable: () => true };

export function loadCompounder(models: Models): Promise<Compounder> {
  return models.open(COMPOUNDS_ROLE, async (folder) => new JointCompounder(await EditModel.load(folder)));
}

export const nepali: Language = {
  code: 'ne',
  name: 'Nepali',
  script: DEVANAGARI_SCRIPT,
  detection: { load: () => Promise.resolve(isNepali), presumed: false },
  isWellFormed: () => true,
  load: () => Promise.resolve(SPACED_WORDS),
  loadCompounder,
};
