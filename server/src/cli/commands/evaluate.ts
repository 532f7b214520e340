import type { Command } from 'commander';
import { TshegError } from '../../errors';
import type { Engine } from '../../features/engine';
import { isConllu, readConllu, withoutLabels, type LabelledCorpus } from '../../features/evaluation/conllu';
import { readCorpus } from '../../features/evaluation/corpus';
import { isMyPos, readMyPos } from '../../features/evaluation/myPos';
import { evaluate as evaluateWords } from '../../features/evaluation/score';
import { evaluateTagging } from '../../features/evaluation/tagging';
import type { Scan } from '../../text/scanner';
import { taggingReport, wordsReport } from '../evaluationReport';
import { readWhole } from '../input';
import { startEngine } from '../job';
import { findsWords, formatOption, readsText, type JobOptions } from '../options';
import { write } from '../output';

interface EvaluateOptions extends JobOptions {
  format: 'text' | 'json';
  train?: string;
}

/** With no pieces, every boundary lies between syllables, and the corpus is scored by those. */
type Corpus = LabelledCorpus | { scan: Scan; pieces?: undefined };

const withPieces = (corpus: Corpus): LabelledCorpus => (corpus.pieces ? corpus : withoutLabels(corpus.scan));

async function parseCorpus(content: string, name: string, engine: Engine): Promise<Corpus> {
  if (isConllu(content)) return readConllu(content, name);
  if (isMyPos(content)) return readMyPos(content, name);
  const scan = readCorpus(content, name);
  const { rows } = await engine.detect(scan.text, { name });
  // The language with the most syllables says whether words can share one.
  const [language] = [...rows].sort(([, a], [, b]) => b.syllables.length - a.syllables.length).at(0) ?? [];
  return language?.fusion ? withoutLabels(readCorpus(content, name, language.fusion)) : { scan };
}

async function loadCorpus(path: string, encoding: string, engine: Engine): Promise<Corpus> {
  const corpus = await parseCorpus(await readWhole(path, encoding), path, engine);
  if (corpus.scan.syllables.length <= 1)
    throw new TshegError(`${path} has no words to score, in any supported script.`);
  return corpus;
}

async function evaluate(path: string, options: EvaluateOptions): Promise<void> {
  const engine = await startEngine(options);
  const gold = await loadCorpus(path, options.encoding, engine);
  const training = options.train === undefined ? undefined : await loadCorpus(options.train, options.encoding, engine);
  const segmented = await engine.segment(gold.scan.text, { name: path });
  const print = <Result>(result: Result, report: (result: Result) => string): Promise<void> =>
    write(options.format === 'json' ? `${JSON.stringify(result)}\n` : report(result));
  if (!gold.pieces) return print(evaluateWords(gold.scan, segmented, training?.scan), wordsReport);
  return print(
    await evaluateTagging(engine.segmenter, gold, segmented, training && withPieces(training)),
    taggingReport,
  );
}

export function define(command: Command): void {
  command
    .argument('<gold>', 'the corpus, in the corpus, tags, CoNLL-U or myPOS format')
    .addOption(formatOption())
    .option('--train <file>', 'the training corpus, to report on the words that it lacks');
  findsWords(readsText(command)).action(evaluate);
}
