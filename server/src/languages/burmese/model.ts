// A folder's main network has either the paper's joint tags, or plain word boundaries. The second kind is several
// times faster, and has a network with the joint tags beside it, which runs only when pieces are asked for.
import { WORDS_ROLE, type Card, type ModelFolder } from '../../inference/modelFolder';
import type { Models } from '../../inference/modelStore';
import { Network, WIDE_BATCH_ROWS } from '../../inference/network';
import type { PieceTagger, WordFinder } from '../language';
import { NO_TAGS, NO_WORDS } from '../standIns';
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

async function wordFinderOf(folder: ModelFolder): Promise<WordFinder> {
  const Finder = isJoint(folder.card) ? JointWordFinder : BoundaryTagger;
  return new Finder(new Network(await folder.session(), folder.card), encoderOf(folder, INFLECTION));
}

async function roleTaggerOf(whole: ModelFolder): Promise<PieceTagger> {
  const folder = rolesFolder(whole);
  return new RoleTagger(
    new Network(await folder.session(), folder.card, WIDE_BATCH_ROWS),
    encoderOf(folder, INFLECTION),
  );
}

// A commercial build leaves this model out.
export const loadWordFinder = (models: Models): Promise<WordFinder> => models.open(WORDS_ROLE, wordFinderOf, NO_WORDS);
export const loadRoleTagger = (models: Models): Promise<PieceTagger> => models.open(WORDS_ROLE, roleTaggerOf, NO_TAGS);
