import { expect, test } from 'vitest';
import { KeyCache } from '../../server/src/text/keyCache';
import { extendKey } from '../../server/src/text/syllables';

test('a cache that overflows forgets old keys, and never answers wrongly', () => {
  const cache = new KeyCache(10);
  const keys = Array.from({ length: 105 }, (_, index) => extendKey(1, index));
  keys.forEach((key, index) => cache.add(key, index + 1));
  expect(keys.map((key) => cache.get(key))).toEqual(keys.map((_, index) => (index < 99 ? 0 : index + 1)));
});
