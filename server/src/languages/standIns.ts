// For a language whose model may be left out of a build. Its text is then treated as any foreign script is.
import { markForeign } from '../text/foreign';
import type { PieceTagger, WordFinder } from './language';

export const NO_WORDS: WordFinder = {
  reach: 1,
  markWords({ marks, syllables: { starts, length } }) {
    markForeign(marks, starts, 1, length);
    return Promise.resolve();
  },
  knowsSyllable: () => true,
};

export const NO_TAGS: PieceTagger = { reach: 0, tag: () => Promise.resolve([]), describe: () => '' };
