import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { DIST } from '../scripts/files';
import type { BenchContext } from './group';

export const CLI = join(DIST, 'cli.js');

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
  /** The file that holds its output, until the next run. */
  output: string;
}

// Linux keeps the parent's peak in a child's maxRSS, so there the child's own is read from /proc.
const REPORT_USAGE = `process.on('exit', () => {
  const fs = require('fs');
  const usage = process.resourceUsage();
  if (process.platform === 'linux') usage.maxRSS = Number(/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]);
  fs.writeSync(3, JSON.stringify(usage));
});`;

/** The command that holds a program to one core, where the system has it. */
function oneCorePrefix(): string[] {
  const { stdout } = spawnSync('taskset', ['-pc', String(process.pid)], { encoding: 'utf8' });
  const core = /(\d+)\s*$/u.exec(stdout ?? '')?.[1];
  return core === undefined ? [] : ['taskset', '-c', core];
}

const ONE_CORE = oneCorePrefix();
export const CORES = ONE_CORE.length > 0 ? 'on one core' : 'not held to one core';

/** Writes an input to the scratch folder, and returns its path. */
export function save({ directory }: BenchContext, name: string, text: string): string {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

/** A program of this folder as plain JavaScript, which starts as fast as the product does. */
export function bundled({ directory }: BenchContext, name: string): string {
  const outfile = join(directory, `${name}.cjs`);
  buildSync({ entryPoints: [join(__dirname, `${name}.ts`)], bundle: true, platform: 'node', outfile });
  return outfile;
}

function runOnce(directory: string, args: string[], prefix: string[]): Cost {
  const hook = join(directory, 'usage.cjs');
  writeFileSync(hook, REPORT_USAGE);
  const output = join(directory, 'output');
  const descriptor = openSync(output, 'w');
  const [command, ...rest] = [...prefix, process.execPath, '--require', hook, ...args];
  const start = performance.now();
  const result = spawnSync(command, rest, { stdio: ['ignore', descriptor, 'pipe', 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  closeSync(descriptor);
  if (result.stderr || result.signal) throw new Error(`${args.join(' ')} failed: ${result.stderr || result.signal}`);
  const usage = JSON.parse(result.output[3] as string) as NodeJS.ResourceUsage;
  return {
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: usage.maxRSS / 1024,
    output,
  };
}

/** The cost of the median run of a Node program, from its start to its exit, with its output going to a file. */
export function measureProcess(directory: string, args: string[], runs = 3, prefix = ONE_CORE): Cost {
  const costs = Array.from({ length: runs }, () => runOnce(directory, args, prefix));
  return costs.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}
