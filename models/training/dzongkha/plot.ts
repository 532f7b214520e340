import { writeFileSync } from 'node:fs';
import type { TopLevelSpec } from 'vega-lite';

export interface Point {
  family: string;
  speed: number;
  f1: number;
}

/** Accuracy against speed, as SVG. */
export async function writePlot(path: string, points: Point[]): Promise<void> {
  const [{ parse, View }, { compile }] = await Promise.all([import('vega'), import('vega-lite')]);
  const family = { field: 'family', type: 'nominal', title: null, sort: null } as const;
  const specification: TopLevelSpec = {
    width: 560,
    height: 340,
    data: { values: points },
    mark: { type: 'point', filled: true, size: 90 },
    encoding: {
      x: {
        field: 'speed',
        type: 'quantitative',
        title: 'Syllables a second',
        scale: { type: 'log' },
        axis: { format: '~s', grid: false },
      },
      // The power scale spreads out the top, where most models are.
      y: {
        field: 'f1',
        type: 'quantitative',
        title: 'Word F1 on test.txt',
        scale: { type: 'pow', exponent: 10, domain: [60, 98], nice: false },
        axis: { values: [60, 80, 85, 90, 92, 94, 95, 96, 97, 98] },
      },
      color: family,
      shape: family,
    },
  };
  writeFileSync(path, await new View(parse(compile(specification).spec), { renderer: 'none' }).toSVG());
}
