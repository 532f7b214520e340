import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DIST } from '../scripts/files';
import type * as Api from '../server/src/apiTypes';
import type { BenchContext, BenchGroup, Table } from './group';
import { percentile, timeRuns } from './measure';

const METHODS = ['tokens', 'words', 'boundaries', 'count', 'format', 'check'] as const;
const SIZES = [
  { name: 'One line', bytes: 1, runs: 500 },
  { name: '10 KB', bytes: 10e3, runs: 100 },
  { name: '1 MB', bytes: 1e6, runs: 7 },
];

async function run(context: BenchContext): Promise<Table[]> {
  const { loadTsheg } = createRequire(__filename)(join(DIST, 'api.js')) as typeof Api;
  const tsheg = await loadTsheg();
  const rows = [];
  for (const method of METHODS) {
    const row: (string | number)[] = [method];
    for (const { bytes, runs } of SIZES) {
      const text = context.text(bytes);
      row.push(percentile(await timeRuns(runs, () => tsheg[method](text)), 50));
    }
    rows.push(row);
  }
  return [{ title: 'The API, median', columns: ['Call', ...SIZES.map(({ name }) => `${name}, ms`)], rows }];
}

export const groups: BenchGroup[] = [{ name: 'api', run }];
