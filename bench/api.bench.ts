import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../scripts/files';
import { LANGUAGES } from '../server/src/languages';
import type { Language } from '../server/src/languages/language';
import { scriptAt } from '../server/src/text/scripts';
import type { Call } from './apiCalls';
import type { BenchContext, BenchGroup, Table } from './group';
import { bundled, CORES, measureProcess, save } from './process';

const LARGE_BYTES = 1e6;
/** For the calls that weigh many candidates. */
const SEARCHED_BYTES = 10e3;

type Sized = Call & { bytes: number };

/** Those of the language's own script: real text has others too. */
const words = (text: string): string[] =>
  (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).filter((word) => [...word].every((letter) => scriptAt(letter, 0)));
const halves = (text: string): string[][] => words(text).map((word) => word.split(/(?<=.)(?=\p{L}\p{M}*$)/u));
const hypotheses = (text: string): unknown => text.split('\n').map((line) => ({ text: line, score: 0 }));

function callsOf(context: BenchContext, language: Language): Sized[] {
  const calls = (methods: Call['method'][], bytes = LARGE_BYTES, prepare = (text: string): unknown => text): Sized[] =>
    methods.map((method) => {
      const [line, large] = [1, bytes].map((size) => prepare(context.text(size, language.code).trimEnd()));
      return {
        method,
        bytes,
        inputs: [
          { value: line, runs: 21 },
          { value: large, runs: 3 },
        ],
      };
    });
  return [
    calls(['words', 'tokens', 'boundaries', 'count', 'frequencies', 'format', 'check']),
    language.loadTagger ? calls(['tag']) : [],
    language.loadPredictor ? calls(['predict', 'score'], SEARCHED_BYTES) : [],
    language.loadPredictor ? calls(['rescore'], SEARCHED_BYTES, hypotheses) : [],
    language.loadCompounder ? calls(['split'], LARGE_BYTES, words) : [],
    language.loadCompounder ? calls(['join'], SEARCHED_BYTES, halves) : [],
  ].flat();
}

function api(context: BenchContext, language: Language): Table {
  const calls = callsOf(context, language);
  const args = [bundled(context, 'apiCalls'), join(DIST, 'api.js'), save(context, 'calls.json', JSON.stringify(calls))];
  const { output, peakMegabytes } = measureProcess(context.directory, args, 1);
  const times = JSON.parse(readFileSync(output, 'utf8')) as number[][];
  return {
    title: `The API in ${language.name}, in one process that peaks at ${Math.round(peakMegabytes)} MB, ${CORES}`,
    columns: ['Call', 'First call, ms', 'One line, ms', 'Large input, KB', 'ms'],
    rows: calls.map(({ method, bytes }, index) => [method, ...times[index].toSpliced(2, 0, bytes / 1000)]),
  };
}

export const groups: BenchGroup[] = LANGUAGES.map((language) => ({
  name: `api-${language.code}`,
  run: (context) => Promise.resolve([api(context, language)]),
}));
