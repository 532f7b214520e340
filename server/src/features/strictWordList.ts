import { TshegError } from '../errors';
import { parseWordList, type WordList } from './wordList';

/** For a job that nobody watches, where skipping a bad line would give wrong words unnoticed. */
export function readWordList(source: string, name: string): WordList {
  const { wordList, problems } = parseWordList(source);
  if (problems.length === 0) return wordList;
  const [{ line, start, message }] = problems;
  throw new TshegError(`${name}:${line + 1}:${start + 1}: ${message}`);
}
