import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { TshegError } from '../../server/src/errors';

/** Reads the file, or its gzipped form. */
export function readText(path: string): string {
  if (existsSync(path)) return readFileSync(path, 'utf8');
  if (existsSync(`${path}.gz`)) return gunzipSync(readFileSync(`${path}.gz`)).toString();
  throw new TshegError(`${path} does not exist.`);
}

export function readLines(path: string): string[] {
  return readText(path)
    .split(/\r?\n/u)
    .filter((line) => line.trim() !== '');
}
