import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import { _electron } from 'playwright-core';
import { profileArguments, WINDOW_SIZE, type Launcher } from './profile';

const FLAGS = ['--no-sandbox', '--disable-gpu', '--disable-updates', '--skip-welcome', '--skip-release-notes'];

export function desktop(executablePath: string): Launcher {
  return {
    async open(profile, vsix, file) {
      const command = resolveCliPathFromVSCodeExecutablePath(executablePath);
      const install = [...profileArguments(profile), '--install-extension'];
      if (vsix) execFileSync(command, [...install, vsix], { shell: process.platform === 'win32' });
      const args = [...FLAGS, ...profileArguments(profile), profile.workspace, join(profile.workspace, file)];
      const application = await _electron.launch({ executablePath, args });
      const page = await application.firstWindow();
      await page.setViewportSize(WINDOW_SIZE);
      // A plain close would ask about unsaved files.
      return { page, close: () => application.evaluate(({ app }) => app.exit()).catch(() => undefined) };
    },
    async runInHost(profile, extensionDevelopmentPath, extensionTestsPath) {
      const launchArgs = [...profileArguments(profile), profile.workspace];
      await runTests({
        vscodeExecutablePath: executablePath,
        extensionDevelopmentPath,
        extensionTestsPath,
        launchArgs,
      });
    },
  };
}
