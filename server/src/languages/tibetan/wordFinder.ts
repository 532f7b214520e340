import { WORDS_ROLE } from '../../inference/modelFolder';
import type { Models } from '../../inference/modelStore';
import { Network } from '../../inference/network';
import type { WordFinder } from '../language';
import { BoundaryTagger, encoderOf } from '../tagging/boundaryTagger';
import { ParticleSplitter } from './particles';
import { splitParticle, unfused } from './spelling';

export const UNCUT_FILE = 'uncut.txt';
/** The second suffix, which mostly marks a verb's past or imperative stem. */
export const INFLECTION = /(?<=..)ས$/u;

export function loadWordFinder(models: Models): Promise<WordFinder> {
  return models.open(WORDS_ROLE, async (folder) => {
    const tagger = new BoundaryTagger(new Network(await folder.session(), folder.card), encoderOf(folder, INFLECTION));
    const splitter = new ParticleSplitter(new Set(folder.file(UNCUT_FILE).toString().split('\n')));
    return {
      reach: tagger.reach,
      markWords: (scan) => tagger.markWords(splitter.split(scan)),
      knowsSyllable(spelling) {
        const host = splitParticle(spelling)?.host;
        return tagger.knowsSyllable(spelling) || (host !== undefined && tagger.knowsSyllable(unfused(host)));
      },
    };
  });
}
