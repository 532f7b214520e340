import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// Each layer may import only those before it. The two adapters come last.
const layers = ['text', 'inference', 'languages', 'features'];
const adapters = ['lsp', 'cli'];

const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

export default defineConfig(
  { ignores: ['dist/', '.cache/', '.vscode-test/'] },
  js.configs.recommended,
  typescript.configs.strict,
  // In these scripts, a class of letters and the signs that combine with them is no slip.
  { rules: { 'no-misleading-character-class': 'off' } },
  {
    files: ['client/src/**', 'server/src/**', 'models/training/**/*.ts', 'scripts/**/*.ts', 'bench/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  layers.map((layer, index) =>
    forbid(
      [`server/src/${layer}/**`],
      [...[...layers.slice(index + 1), ...adapters].map((name) => `**/${name}/**`), '**/protocol', 'vscode*'],
      'Imports point one way: see docs/architecture.md.',
    ),
  ),
  forbid(['server/src/lsp/**'], ['**/cli/**', 'vscode'], 'The language server serves any editor, without the CLI.'),
  forbid(
    ['client/src/**'],
    ['**/server/src/*', '!**/server/src/protocol'],
    'The client imports only protocol.ts from the server.',
  ),
);
