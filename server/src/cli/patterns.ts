import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { TshegError } from '../errors';

/** As the system's own tools do. */
const IGNORES_CASE = ['win32', 'darwin'].includes(process.platform);

async function expand(path: string): Promise<string[]> {
  if (!path.includes('*') || existsSync(path)) return [path];
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- its ES module build does not survive bundling
  const { escapePath, glob } = require('tinyglobby') as typeof import('tinyglobby');
  const pattern = path.replaceAll(sep, '/').split('*').map(escapePath).join('*');
  const matches = await glob(pattern, {
    absolute: isAbsolute(path),
    expandDirectories: false,
    caseSensitiveMatch: !IGNORES_CASE,
  });
  if (matches.length === 0) throw new TshegError(`No file matches ${path}.`);
  return matches.sort();
}

/** Windows shells leave `*` to the program, and no shell takes any number of files. Only `*` and `**` are special. */
export async function expandPatterns(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(expand))).flat();
}
