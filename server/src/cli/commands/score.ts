import type { Command } from 'commander';
import { scoreLines, type LineScore } from '../../features/prediction/lines';
import { formatOption, readsText, takesFiles, usesModel, type JobOptions } from '../options';
import { jsonLine, startPredicting } from '../predicting';

interface ScoreOptions extends JobOptions {
  format: 'text' | 'json';
}

function describe(score: LineScore | undefined, format: ScoreOptions['format']): string {
  if (format === 'json') return jsonLine(score ?? { logProbability: null, tokens: 0, perplexity: null });
  return score ? `${score.logProbability.toFixed(3)}\t${score.perplexity.toFixed(2)}\t${score.tokens}\n` : '\n';
}

async function score(paths: string[], options: ScoreOptions): Promise<void> {
  const job = await startPredicting(paths, options);
  for (const input of job.inputs) {
    for await (const passage of job.detected(input)) {
      for await (const line of scoreLines(passage, job.engine.segmenter)) {
        await job.write(describe(line, options.format));
      }
    }
  }
}

export function define(command: Command): void {
  usesModel(readsText(takesFiles(command).addOption(formatOption())))
    .addHelpText('after', '\nThe text format has the natural log-probability, the perplexity and the number of tokens.')
    .action(score);
}
