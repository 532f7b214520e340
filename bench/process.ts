import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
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

export const ONE_CORE = oneCorePrefix();

function runOnce(directory: string, args: string[]): Cost {
  const hook = join(directory, 'usage.cjs');
  writeFileSync(hook, REPORT_USAGE);
  const output = openSync(join(directory, 'output'), 'w');
  const [command, ...rest] = [...ONE_CORE, process.execPath, '--require', hook, ...args];
  const start = performance.now();
  const result = spawnSync(command, rest, { stdio: ['ignore', output, 'pipe', 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  if (result.stderr || result.signal) throw new Error(`${args.join(' ')} failed: ${result.stderr || result.signal}`);
  const usage = JSON.parse(result.output[3] as string) as NodeJS.ResourceUsage;
  return { seconds, cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, peakMegabytes: usage.maxRSS / 1024 };
}

/** The cost of the median run of a Node program, from its start to its exit, with its output going to a file. */
export function measureProcess(directory: string, args: string[], runs = 3): Cost {
  const costs = Array.from({ length: runs }, () => runOnce(directory, args));
  return costs.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}
