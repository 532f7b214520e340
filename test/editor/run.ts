// Usage: npm run test:editor [-- PATTERN], where the pattern chooses tests by their titles.
import { join } from 'node:path';
import Mocha from 'mocha';

const SUITES = [
  'words',
  'keys',
  'mouse',
  'corrections',
  'copying',
  'slips',
  'statistics',
  'suggestions',
  'tibetan',
  'burmese',
  'nepali',
  'faults',
  'newUser',
  'host',
];

const mocha = new Mocha({
  grep: process.argv[2] && new RegExp(process.argv[2], 'i'),
  timeout: 240_000,
  slow: 10_000,
  failZero: true,
});
for (const file of ['hooks', ...SUITES.map((name) => `${name}.suite`)]) mocha.addFile(join(__dirname, `${file}.ts`));
// Exiting runs the handlers that stop the editors.
process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));
mocha.run((failures) => process.exit(failures > 0 ? 1 : 0));
