import type { Command } from 'commander';
import { DEFAULT_COMPLETIONS, MOST_COMPLETIONS } from '../../features/prediction/completions';
import { predictLines } from '../../features/prediction/lines';
import { readWhole } from '../input';
import { findsWords, formatOption, readsText, takesFiles, wholeNumber, type JobOptions } from '../options';
import { jsonLine, startPredicting } from '../predicting';

interface PredictOptions extends JobOptions {
  format: 'text' | 'json';
  top: number;
  document?: string;
}

async function predict(paths: string[], options: PredictOptions): Promise<void> {
  const job = await startPredicting(paths, options);
  const { segmenter, wordList } = job.engine;
  const document = options.document === undefined ? undefined : await readWhole(options.document, options.encoding);
  for (const input of job.inputs) {
    for await (const passage of job.detected(input)) {
      for await (const candidates of predictLines(passage, { segmenter, wordList, document, most: options.top })) {
        const words = candidates.map(({ word }) => word).join('\t');
        await job.write(options.format === 'json' ? jsonLine({ candidates }) : `${words}\n`);
      }
    }
  }
}

export function define(command: Command): void {
  takesFiles(command)
    .addOption(formatOption())
    .option(
      '-n, --top <count>',
      'how many candidates to give for a line',
      wholeNumber(MOST_COMPLETIONS),
      DEFAULT_COMPLETIONS,
    )
    .option('--document <file>', 'a text that each line follows, and whose words help');
  findsWords(readsText(command)).action(predict);
}
