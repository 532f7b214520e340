import type { Command } from 'commander';
import { TshegError } from '../../errors';
import { readCorpus } from '../../features/evaluation/corpus';
import { evaluate as score, TAGS, type Evaluation } from '../../features/evaluation/score';
import { readWhole } from '../input';
import { startEngine } from '../job';
import { findsWords, formatOption, readsText, type JobOptions } from '../options';
import { table, write } from '../output';
import type { Scan } from '../../text/scanner';

interface EvaluateOptions extends JobOptions {
  format: 'text' | 'json';
  train?: string;
}

const percent = (share: number): string => (100 * share).toFixed(2);

function summary({ sentences, words, precision, recall, f1, f1Interval, unseen, tagAccuracy }: Evaluation): string {
  const rows = [
    ['Sentences', `${sentences}`],
    ['Words', `${words.gold} in the corpus, ${words.predicted} found, ${words.correct} right`],
    ['Precision', percent(precision)],
    ['Recall', percent(recall)],
    ['F1', `${percent(f1)} (95% interval ${f1Interval.map(percent).join(' to ')})`],
    ...(unseen ? [['Unseen words', unseen.words > 0 ? `${unseen.words}, recall ${percent(unseen.recall)}` : '0']] : []),
    ['Tag accuracy', percent(tagAccuracy)],
  ];
  return rows.map(([name, value]) => `${name.padEnd(14)}${value}\n`).join('');
}

function textReport(evaluation: Evaluation): string {
  const { confusion, errors } = evaluation;
  const matrix = table([['', ...TAGS], ...TAGS.map((right) => [right, ...TAGS.map((tag) => confusion[right][tag])])]);
  const sections = [summary(evaluation), `Tags (rows: the corpus's; columns: those found)\n${matrix}`];
  if (errors.length > 0) {
    const rows = errors.map(({ count, gold, predicted }) => [count, `${gold}  ->  ${predicted}`]);
    sections.push(`Commonest errors (the corpus's words -> those found)\n${table(rows, 1)}`);
  }
  return sections.join('\n');
}

async function loadCorpus(path: string, encoding: string): Promise<Scan> {
  const corpus = readCorpus(await readWhole(path, encoding), path);
  if (corpus.syllables.length <= 1) throw new TshegError(`${path} has no words to score, in any supported script.`);
  return corpus;
}

async function evaluate(path: string, options: EvaluateOptions): Promise<void> {
  const gold = await loadCorpus(path, options.encoding);
  const training = options.train === undefined ? undefined : await loadCorpus(options.train, options.encoding);
  const engine = await startEngine(options);
  const evaluation = score(gold, await engine.segment(gold.text, { name: path }), training);
  await write(options.format === 'json' ? `${JSON.stringify(evaluation)}\n` : textReport(evaluation));
}

export function define(command: Command): void {
  command
    .argument('<gold>', 'the corpus, in the corpus or the tags format')
    .addOption(formatOption())
    .option('--train <file>', 'the training corpus, to report on the words that it lacks');
  findsWords(readsText(command)).action(evaluate);
}
