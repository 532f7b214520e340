import { expect, test } from 'vitest';
import { extensionLayout } from '../../scripts/build';
import { modelNames } from '../../scripts/files';
import { thirdPartyNotices } from '../../scripts/notices';
import { TARGETS } from '../../scripts/runtime';

test.each(TARGETS)("the package for %s has that platform's binaries alone, and WASM", (target) => {
  const files = [...extensionLayout(new Map(), target).keys()];
  const platforms = files.flatMap((file) => /napi-v6\/(\w+\/\w+)/u.exec(file)?.[1].replace('/', '-') ?? []);
  expect(new Set(platforms)).toEqual(new Set([target]));
  expect(files.filter((file) => /\.(node|wasm)$/u.test(file))).toHaveLength(2);
});

test.each(modelNames())('the notices have the terms of the %s model', (name) =>
  expect(thirdPartyNotices([]).split(`dist/models/${name}\n\n`)[1].slice(0, 3)).toBe('## '),
);
