import { LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import type { Token } from '../../text/marks';
import { scriptAt } from '../../text/scripts';
import type { Segmented } from '../segmenter';
import type { Format } from './format';
import { corpusLines } from './labelled';

function languagesOf(sentence: Token[], { text, languages }: Segmented): Language[] {
  const scripts = new Set(sentence.map(({ start, kind }) => (kind === 'word' ? scriptAt(text, start) : undefined)));
  return [...scripts].flatMap((script) => (script && languages.at(script, sentence[0].start)) ?? []);
}

/** The languages that a sentence with no language has the script of. */
function candidatesFor(sentence: Token[], { text }: Segmented): Language[] {
  return LANGUAGES.filter(({ script }) =>
    sentence.some(({ start, kind }) => kind === 'foreign' && scriptAt(text, start) === script),
  );
}

/** A corpus trains one language's model, so it has the sentences of one: that of the first word, unless told. */
export const corpusWriter: Format = ({ only, onLeftOut, onUndetected }) => {
  let kept = only;
  return (passage) =>
    corpusLines(passage, (sentence) => {
      const languages = languagesOf(sentence, passage);
      kept ??= languages.at(0);
      const others = languages.filter((language) => language !== kept);
      for (const other of others) onLeftOut?.(other, kept as Language);
      for (const candidate of languages.length > 0 ? [] : candidatesFor(sentence, passage)) {
        if (candidate === (kept ?? candidate)) onUndetected?.(candidate);
      }
      return languages.length > 0 && others.length === 0;
    });
};
