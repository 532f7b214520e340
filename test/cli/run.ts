import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';

export const DIST = resolve(__dirname, '../../dist');
/** Where each command runs. It is removed after the test file. */
export const FOLDER = mkdtempSync(join(tmpdir(), 'tsheg-cli-'));
afterAll(() => rmSync(FOLDER, { recursive: true, force: true }));

export interface Result {
  stdout: string;
  stderr: string;
  code: number | null;
}

/** Saves a file where the commands run, and returns its name. */
export function file(name: string, content: string | Buffer): string {
  mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
  writeFileSync(join(FOLDER, name), content);
  return name;
}

/** A string of arguments is cut at its spaces. */
export function start(args: string | string[], dist = DIST): ChildProcessWithoutNullStreams {
  const list = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const child = spawn(process.execPath, [join(dist, 'cli.js'), ...list], { cwd: FOLDER });
  // A command that fails stops reading.
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8');
  child.stderr.setEncoding('utf8');
  return child;
}

export function finish(child: ChildProcessWithoutNullStreams): Promise<Result> {
  const result = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (result.stdout += text));
  child.stderr.on('data', (text) => (result.stderr += text));
  return new Promise((done) => child.on('close', (code) => done({ ...result, code })));
}

export function run(args: string | string[], input: string | Buffer = '', dist = DIST): Promise<Result> {
  const child = start(args, dist);
  child.stdin.end(input);
  return finish(child);
}

/** The output of a command that must succeed and say nothing else. */
export async function output(args: string | string[], input?: string | Buffer): Promise<string> {
  const { stdout, ...rest } = await run(args, input);
  expect(rest).toEqual({ stderr: '', code: 0 });
  return stdout;
}

/** The message of a command that must fail with one line. */
export async function failure(args: string | string[], input?: string | Buffer, dist = DIST): Promise<string> {
  const { stderr, code } = await run(args, input, dist);
  expect(stderr).toMatch(/^tsheg: .+\n$/u);
  expect(code).toBe(2);
  return stderr;
}

export function jsonLines(text: string): any[] {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
