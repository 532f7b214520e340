import { TIBETAN_SCRIPT } from '../../text/tibetanScript';
import type { Language } from '../language';
import { loadPredictor } from '../prediction';
import { loadDetector } from './detector';
import { isParticle, isWellFormed, unfused } from './spelling';
import { loadTagger } from './tagger';
import { loadWordFinder } from './wordFinder';

export const tibetan: Language = {
  code: 'bo',
  name: 'Tibetan',
  script: TIBETAN_SCRIPT,
  detection: { load: loadDetector, presumed: false },
  fusion: { isParticle, unfused },
  labels: ['upos', 'xpos'],
  isWellFormed,
  load: loadWordFinder,
  loadTagger,
  loadPredictor,
};
