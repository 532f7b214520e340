import type { Language } from '../language';
import { loadBoundaryTagger } from '../tagging/boundaryTagger';
import { isWellFormed } from './spelling';

export const DZONGKHA = {
  code: 'dz',
  /** The genitive and its kin, and the endings that inflect a verb after its last letter, as in འབདཝ and ཡོདཔ. */
  inflection: /(?:འི|འོ|འང|འམ|ཝ|(?<=.[གངདནབམརལས])[པམ]\u0f7c?|(?<=[པབམ]\u0f7c?)[རས])$/u,
};

export const dzongkha: Language = {
  code: DZONGKHA.code,
  name: 'Dzongkha',
  isWellFormed,
  load: (directory, runtime) => loadBoundaryTagger(directory, runtime, DZONGKHA),
};
