import type { Models } from '../../inference/modelStore';
import { DEVANAGARI_SCRIPT } from '../../text/devanagariScript';
import type { Compounder, Language, WordFinder } from '../language';
import { JointCompounder } from './compounder';
import { isNepali } from './detection';
import { EDIT_FILES, EditModel } from './editModel';
import { PaperModel } from './paperModel';

export const COMPOUNDS_ROLE = 'compounds';

/** Spaces part the words, so each run is one already. */
const SPACED_WORDS: WordFinder = { reach: 0, markWords: () => Promise.resolve(), knowsSyllable: () => true };

export function loadCompounder(models: Models): Promise<Compounder> {
  return models.open(COMPOUNDS_ROLE, async (folder) => {
    const hasEdits = EDIT_FILES.swaps in folder.card.files;
    return new JointCompounder(hasEdits ? await EditModel.load(folder) : new PaperModel(folder));
  });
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
