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

/** A corpus trains one language's model, so it has the sentences of one: that of the first word, unless told. */
export const corpusWriter: Format = ({ only, onLeftOut }) => {
  let kept = only;
  return (passage) =>
    corpusLines(passage, (sentence) => {
      const languages = languagesOf(sentence, passage);
      kept ??= languages.at(0);
      const others = languages.filter((language) => language !== kept);
      for (const other of others) onLeftOut?.(other, kept as Language);
      return languages.length > 0 && others.length === 0;
    });
};
