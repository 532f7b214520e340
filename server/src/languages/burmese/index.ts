import { MYANMAR_SCRIPT } from '../../text/myanmarScript';
import type { Language } from '../language';
import { loadRoleTagger, loadWordFinder } from './model';
import { UNICODE_BURMESE } from './detection';

export const burmese: Language = {
  code: 'my',
  name: 'Burmese',
  script: MYANMAR_SCRIPT,
  detection: UNICODE_BURMESE,
  // Pali and English loans can be spelled in almost any way.
  isWellFormed: () => true,
  load: loadWordFinder,
  labels: ['role'],
  loadTagger: loadRoleTagger,
};
