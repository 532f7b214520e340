import type { Command } from 'commander';
import { TshegError } from '../../errors';
import { DEFAULT_SEPARATOR } from '../../features/formats';
import { TAGGED_FORMATS } from '../../features/formats/tagged';
import { proseOf } from '../../features/prose';
import { LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import { Job } from '../job';
import { findsWords, formatOption, MARKDOWN_IN_JSON, readsProse, takesFiles, type JobOptions } from '../options';
import { report } from '../output';

interface TagOptions extends JobOptions {
  format: keyof typeof TAGGED_FORMATS;
}

/** A short text with no clear evidence is taken for its script's default language, which may not be the one meant. */
function untaggedNote({ name, script }: Language, wasChosen: boolean): string {
  const other = LANGUAGES.find((language) => language.script === script && language.loadTagger);
  const hint = other && !wasChosen ? ` If the text is ${other.name}, add --language ${other.code}.` : '';
  return `There is no tagger for ${name}, so its words have no tags.${hint}`;
}

async function tag(paths: string[], options: TagOptions): Promise<void> {
  const rule = options.format === 'json' ? undefined : proseOf;
  if (options.markdown && !rule) throw new TshegError(MARKDOWN_IN_JSON);
  const job = await Job.start(paths, options);
  const { segmenter, language: chosen } = job.engine;
  const format = TAGGED_FORMATS[options.format]({ separator: DEFAULT_SEPARATOR, segmenter });
  const noted = new Set<Language>();
  await job.rewrite(
    (input) => job.read(input, 'segment', rule),
    (passage) => {
      for (const language of passage.rows.keys()) {
        if (!language.loadTagger && !noted.has(language)) report(untaggedNote(language, language === chosen));
        noted.add(language);
      }
      return format(passage);
    },
  );
}

export function define(command: Command): void {
  takesFiles(command).addOption(formatOption(Object.keys(TAGGED_FORMATS)));
  findsWords(readsProse(command)).action(tag);
}
