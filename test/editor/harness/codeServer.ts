import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { format } from 'node:util';
import { chromium, type Browser } from 'playwright-core';
import { HOST_LINE } from './eventually';
import { profileArguments, WINDOW_SIZE, type EditorWindow, type Launcher, type Profile } from './profile';

const FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--auth=none',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
];
const HOST_TESTS_MS = 180_000;

/** It can reach this machine only. */
export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath, channel: executablePath ? undefined : 'chrome', args });
}

function environment({ root }: Profile): NodeJS.ProcessEnv {
  // These would override the address, or redirect the command to an editor that is already running.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(PORT$|CODE_SERVER_|VSCODE_|XDG_)/.test(name));
  return { ...Object.fromEntries(inherited), HOME: root, EXTENSIONS_GALLERY: '{}' };
}

export function codeServer(prefix: string): Launcher {
  const node = join(prefix, 'bin/node');
  const entry = join(prefix, 'share/code-server/out/node/entry.js');

  async function start(
    profile: Profile,
  ): Promise<EditorWindow & { visit(paths: Record<string, string>): Promise<unknown> }> {
    const server = spawn(node, [entry, ...profileArguments(profile), ...FLAGS], {
      env: environment(profile),
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    // Its process group includes the extension host and the language server.
    const kill = (): void => void (server.exitCode === null && process.kill(-(server.pid as number), 'SIGKILL'));
    process.once('exit', kill);
    const listening = new Promise<string>((resolve, reject) => {
      server.once('error', reject).once('exit', () => reject(new Error('code-server did not start.')));
      createInterface(server.stdout).on('line', (line) => {
        const address = /listening on http:\/\/([^/]+)/.exec(line);
        if (address) resolve(address[1]);
      });
    });
    const [host, browser] = await Promise.all([listening, launchChromium()]);
    const page = await browser.newPage({
      viewport: WINDOW_SIZE,
      deviceScaleFactor: profile.scale,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    return {
      page,
      visit(paths) {
        const payload = JSON.stringify(
          Object.entries(paths).map(([name, path]) => [name, `vscode-remote://${host}${path}`]),
        );
        return page.goto(`http://${host}/?${new URLSearchParams({ folder: profile.workspace, payload })}`, {
          timeout: 120_000,
        });
      },
      async close() {
        await browser.close();
        process.off('exit', kill);
        kill();
      },
    };
  }

  return {
    async open(profile, vsix, file) {
      const install = [entry, ...profileArguments(profile), '--install-extension'];
      if (vsix) execFileSync(node, [...install, vsix], { env: environment(profile) });
      const window = await start(profile);
      await window.visit({ openFile: join(profile.workspace, file) });
      return window;
    },
    async runInHost(profile, extensionDevelopmentPath, extensionTestsPath) {
      const window = await start(profile);
      try {
        await window.page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
          const line = format(...args);
          if (line.includes(HOST_LINE)) console.log(line.split(HOST_LINE)[1]);
        });
        const code = await new Promise<number>((resolve, reject) => {
          setTimeout(() => reject(new Error('The tests in the extension host timed out.')), HOST_TESTS_MS).unref();
          window.page
            .exposeFunction('codeAutomationExit', resolve)
            .then(() => window.visit({ extensionDevelopmentPath, extensionTestsPath }))
            .catch(reject);
        });
        if (code !== 0) throw new Error('The tests in the extension host failed.');
      } finally {
        await window.close();
      }
    },
  };
}
