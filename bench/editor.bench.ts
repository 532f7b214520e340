import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/files';
import type { BenchContext, BenchGroup, Table } from './group';

interface Timings {
  timeFeatures: (text: BenchContext['text']) => Promise<Table>;
}

export const groups: BenchGroup[] = [
  {
    name: 'editor',
    async run({ text }) {
      // It lives with the editor's tests, whose harness it drives, and loads a browser library that no other group needs.
      const { timeFeatures } = (await import(pathToFileURL(join(ROOT, 'test/editor/timings.ts')).href)) as Timings;
      return [await timeFeatures(text)];
    },
  },
];
