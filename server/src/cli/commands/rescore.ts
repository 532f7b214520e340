import { InvalidArgumentError, type Command } from 'commander';
import { linesOf } from '../../features/lines';
import { lineLanguage } from '../../features/prediction/place';
import { DEFAULT_WEIGHTS, parseHypothesis, parseNumber, rescore } from '../../features/prediction/rescoring';
import type { Hypothesis, Weights } from '../../features/prediction/rescoring';
import type { Language } from '../../languages/language';
import type { Input } from '../input';
import type { Job } from '../job';
import { formatOption, readsText, takesFiles, usesModel, type JobOptions } from '../options';
import { jsonLine, startPredicting } from '../predicting';

interface RescoreOptions extends JobOptions, Weights {
  format: 'text' | 'json';
}

interface List {
  hypotheses: Hypothesis[];
  language?: Language;
}

function number(value: string): number {
  const parsed = parseNumber(value);
  if (parsed === undefined) throw new InvalidArgumentError('It must be a number.');
  return parsed;
}

/** A list's lines need not stand together. */
async function readLists(job: Job, input: Input): Promise<Map<string, List>> {
  const lists = new Map<string, List>();
  for await (const passage of job.detected(input)) {
    linesOf(passage.text).forEach((line, index) => {
      if (line.text.trim() === '') return;
      const { id, ...hypothesis } = parseHypothesis(line.text, `${input.name}:${passage.line + index}`);
      const list = lists.get(id) ?? { hypotheses: [] };
      list.hypotheses.push(hypothesis);
      list.language ??= lineLanguage(line, passage.languages);
      lists.set(id, list);
    });
  }
  return lists;
}

async function rescoreAll(paths: string[], options: RescoreOptions): Promise<void> {
  const job = await startPredicting(paths, options);
  for (const input of job.inputs) {
    for (const [id, list] of await readLists(job, input)) {
      const hypotheses = await rescore(list.hypotheses, list.language, job.engine.segmenter, options);
      const [{ text }] = hypotheses;
      await job.write(options.format === 'json' ? jsonLine({ id, text, hypotheses }) : `${id}\t${text}\n`);
    }
  }
}

export function define(command: Command): void {
  takesFiles(command)
    .addOption(formatOption())
    .option('--weight <number>', "the weight of the model's log-probability", number, DEFAULT_WEIGHTS.weight)
    .option('--bonus <number>', 'what each token adds, to favour longer texts', number, DEFAULT_WEIGHTS.bonus)
    .addHelpText('after', "\nEach line has a list's id, a score (more is better) and a text, parted by tabs.");
  usesModel(readsText(command)).action(rescoreAll);
}
