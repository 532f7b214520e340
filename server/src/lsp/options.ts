import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { InitializationOptions } from '../protocol';

/** Editors start a server in the open project, which must not get to supply what a relative path names. */
function fromHome(path: string | undefined): string | undefined {
  return path ? resolve(homedir(), path.replace(/^~(?=$|[/\\])/u, '.')) : undefined;
}

/** The client's options, with each path made absolute. */
export function readOptions(given: unknown): InitializationOptions {
  const options = (given ?? {}) as InitializationOptions;
  const [model, cudaRuntime, personalWordList] = [options.model, options.cudaRuntime, options.personalWordList].map(
    fromHome,
  );
  return { ...options, model, cudaRuntime, personalWordList };
}
