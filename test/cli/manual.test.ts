import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/files';
import { run } from './run';

const EXAMPLE = /^\$ echo '(.*)' \| (?:tsheg|node dist\/cli\.js) (.*)\n((?:[^$`].*\n)*)/gmu;

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    Array.from(readFileSync(join(ROOT, page), 'utf8').matchAll(EXAMPLE), ([, input, args, shown]) => ({
      page,
      args,
      input,
      shown,
    })),
  );

test.concurrent.each(examples)('$page shows what $args writes', async ({ args, input, shown }) =>
  expect((await run(args, `${input}\n`)).stdout).toBe(shown),
);
