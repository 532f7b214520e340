// Times calls of the API in a process of its own. It takes the API's path and a file of jobs, and prints JSON.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Api from '../server/src/apiTypes';
import { percentile, timeRuns } from './measure';

export interface Call {
  method: keyof Api.Tsheg;
  /** Each input is timed over this many runs. */
  inputs: { value: unknown; runs: number }[];
}

/** For each call: its first run, with the loading of any model that it needs, and then each input's median. */
async function timeCalls(apiPath: string, calls: Call[]): Promise<number[][]> {
  let tsheg: Api.Tsheg | undefined;
  const rows: number[][] = [];
  for (const { method, inputs } of calls) {
    const call = async (value: unknown): Promise<unknown> => {
      tsheg ??= await (createRequire(apiPath)(apiPath) as typeof Api).loadTsheg();
      return tsheg[method](value as never);
    };
    const row = await timeRuns(1, () => call(inputs[0].value));
    for (const { value, runs } of inputs) row.push(percentile(await timeRuns(runs, () => call(value)), 50));
    rows.push(row);
  }
  return rows;
}

const [apiPath, callsPath] = process.argv.slice(2);
void timeCalls(apiPath, JSON.parse(readFileSync(callsPath, 'utf8')) as Call[]).then((rows) =>
  console.log(JSON.stringify(rows)),
);
