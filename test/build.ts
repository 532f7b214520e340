import { execFileSync } from 'node:child_process';

/** The command-line and server tests run the bundles in dist/. */
export function setup(): void {
  if (process.env.SKIP_BUILD) return;
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
