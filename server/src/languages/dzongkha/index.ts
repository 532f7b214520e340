import { TIBETAN_SCRIPT } from '../../text/tibetanScript';
import type { Language } from '../language';
import { loadPredictor } from '../prediction';
import { loadBoundaryTagger } from '../tagging/boundaryTagger';
import { isWellFormed } from './spelling';

/** The genitive and its kin, and the endings that inflect a verb after its last letter, as in འབདཝ and ཡོདཔ. */
export const INFLECTION = /(?:འི|འོ|འང|འམ|ཝ|(?<=.[གངདནབམརལས])[པམ]\u0f7c?|(?<=[པབམ]\u0f7c?)[རས])$/u;

export const dzongkha: Language = {
  code: 'dz',
  name: 'Dzongkha',
  script: TIBETAN_SCRIPT,
  isWellFormed,
  load: (models) => loadBoundaryTagger(models, INFLECTION),
  loadPredictor,
};
