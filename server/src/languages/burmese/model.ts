// A folder's main network has either the paper's joint tags, or plain word boundaries. The second kind is several
// times faster, and has a network with the joint tags beside it, which runs only when pieces are asked for.
import { WORDS_ROLE, type Card, type ModelFolder } from '../../inference/modelFolder';
import type { Models } from '../../inference/modelStore';
import { Network } from '../../inference/network';
import type { WordFinder } from '../language';
import { BoundaryTagger, encoderOf } from '../tagging/boundaryTagger';
import { JointWordFinder } from './jointWordFinder';
import { ROLE_TAGS } from './roles';
import { RoleTagger } from './roleTagger';

export const ROLES_NETWORK_FILE = 'roles.onnx';
/** The `columns` and the `view` of that network. */
export const ROLES_CARD_FILE = 'roles.json';

/** No ending is fused into a Burmese syllable, but a dot below makes a possessive of a pronoun or a name. */
export const INFLECTION = /\u1037/u;

const isJoint = ({ tags }: Card): boolean => tags.join() === ROLE_TAGS.join();

function rolesFolder(folder: ModelFolder): ModelFolder {
  if (isJoint(folder.card)) return folder;
  const { columns, view } = JSON.parse(folder.file(ROLES_CARD_FILE).toString()) as Card;
  const card = { ...folder.card, columns, view, tags: ROLE_TAGS };
  return { ...folder, card, session: () => folder.session(ROLES_NETWORK_FILE) };
}

export function loadWordFinder(models: Models): Promise<WordFinder> {
  return models.open(WORDS_ROLE, async (folder) => {
    const Finder = isJoint(folder.card) ? JointWordFinder : BoundaryTagger;
    return new Finder(new Network(await folder.session(), folder.card), encoderOf(folder, INFLECTION));
  });
}

export function loadRoleTagger(models: Models): Promise<RoleTagger> {
  return models.open(WORDS_ROLE, async (whole) => {
    const folder = rolesFolder(whole);
    return new RoleTagger(new Network(await folder.session(), folder.card), encoderOf(folder, INFLECTION));
  });
}
