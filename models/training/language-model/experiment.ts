import { join } from 'node:path';
import { Segmenter } from '../../../server/src/features/segmenter';
import { createRuntime } from '../../../server/src/inference/runtime';
import { scoreText } from '../../../server/src/languages/prediction/scoring';
import type { Options } from '../command';
import { writePage } from '../markdown';
import { MODELS } from '../paths';
import { symbolsOf, type Corpus } from './corpus';
import { corporaRoot, loadDzongkha, loadTibetan, type LanguageData, type TibetanData } from './data';
import { paperSymbols, runGrid, WIDTHS, type PaperModel } from './grid';
import { kneserNey } from './kneserNey';
import { languageOf, openShipped, readShipped } from './measureShipped';
import { page, type CompletionResult, type RescoringResult } from './page';
import { ngramReader, perplexity, type Reader } from './paperModels';
import { errorRate, rescoredErrorRate, simulateLists } from './simulatedLists';
import { keysSaved, missRate, ngramMissRate, PASSAGES, PLACES, placesIn } from './typist';
import { readVerbs, verbSymbols } from './verbs';

const TRIGRAM = [1, 1, 1];

async function measureCompletions({ code, vocabulary, news, other, test }: LanguageData): Promise<CompletionResult> {
  const language = languageOf(code);
  console.error(`Measuring completions in ${language.name}`);
  const options = { language, segmenter: new Segmenter({ modelsDirectory: MODELS, runtime: createRuntime() }) };
  const text = test.join('\n');
  const places = placesIn(text, vocabulary, PLACES);
  const trigramMisses = (corpora: Corpus[]): number =>
    ngramMissRate(text, places, kneserNey(symbolsOf(corpora, vocabulary), vocabulary.size, TRIGRAM), vocabulary);
  return {
    name: language.name,
    trigram: Math.min(trigramMisses([news]), trigramMisses([other, news])),
    line: await missRate(text, places, 'line', options),
    document: await missRate(text, places, 'document', options),
    ...(await keysSaved(text, placesIn(text, vocabulary, PASSAGES), options)),
  };
}

async function measureRescoring(
  { paperVocabulary, dev, test }: TibetanData,
  verbs: string[][],
  models: Pick<PaperModel, 'name' | 'read'>[],
): Promise<RescoringResult[]> {
  console.error('Measuring rescoring');
  const lists = { dev: simulateLists(dev, paperVocabulary, verbs), test: simulateLists(test, paperVocabulary, verbs) };
  const results: RescoringResult[] = [
    { name: "The recogniser's first choice", rate: errorRate(lists.test, ({ hypotheses }) => hypotheses[0].errors) },
  ];
  for (const { name, read } of models) {
    const logProbabilityOf = async (text: string): Promise<number> =>
      (await read(paperSymbols([text], paperVocabulary))).subarray(0, -1).reduce((sum, own) => sum + Math.log(own), 0);
    results.push({ name, ...(await rescoredErrorRate(lists, logProbabilityOf)) });
  }
  const shipped = await openShipped('bo');
  const logProbabilityOf = async (text: string): Promise<number> =>
    (await scoreText(shipped, `${text}\n`)).logProbability;
  const fewest = errorRate(lists.test, ({ hypotheses }) => Math.min(...hypotheses.map(({ errors }) => errors)));
  return [
    ...results,
    { name: 'Shipped', ...(await rescoredErrorRate(lists, logProbabilityOf)) },
    { name: 'The best choice in each list', rate: fewest },
  ];
}

export async function main({ data }: Options): Promise<void> {
  const root = corporaRoot(data);
  const tibetan = loadTibetan(root);
  const { paperVocabulary: vocabulary, news, other } = tibetan;
  const verbs = readVerbs(join(root, 'bo/verbs.tsv'));
  const isVerb = verbSymbols(verbs, vocabulary);
  const test = paperSymbols(tibetan.test, vocabulary);
  const [small, large] = [[news], [other, news]].map((corpora): Reader =>
    ngramReader(kneserNey(symbolsOf(corpora, vocabulary), vocabulary.size, TRIGRAM)),
  );
  const completions = [await measureCompletions(loadDzongkha(root)), await measureCompletions(tibetan)];
  console.table(completions);
  console.error('Measuring perplexity');
  const shipped = await readShipped(await openShipped('bo'), tibetan.test, vocabulary.size);
  console.table({ network: perplexity(shipped.network), shipped: perplexity(shipped.whole) });
  const grid = await runGrid(tibetan, isVerb);
  const widest = grid.filter(({ width }) => width === WIDTHS.at(-1));
  const results = {
    isVerb: Array.from(test.subarray(1), (symbol) => isVerb[symbol]),
    trigrams: { small: await small(test), large: await large(test) },
    grid,
    shipped,
    rescoring: await measureRescoring(tibetan, verbs, [{ name: 'KN3', read: small }, ...widest]),
    completions,
  };
  await writePage('language-model', page(results));
}
