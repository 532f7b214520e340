import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**'],
    globalSetup: 'test/build.ts',
    // Many tests start processes, which is slow on a busy machine. No test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
