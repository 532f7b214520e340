import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { build, STAGED_EXTENSION } from '../../scripts/build';
import { ROOT } from '../../scripts/files';
import { findEditor } from './harness/findEditor';
import { createProfile, READABLE } from './harness/profile';
import { closeSharedWriter } from './shared';

describe('The development build', () => {
  it('passes the tests in the extension host', async () => {
    await closeSharedWriter();
    await build();
    // Inside the project, where it can find mocha.
    const outfile = join(ROOT, '.cache/editor/inHost.js');
    const entryPoints = [join(__dirname, 'inHost.ts')];
    await esbuild.build({ entryPoints, outfile, bundle: true, platform: 'node', external: ['vscode', 'mocha'] });
    const profile = createProfile({
      settings: READABLE,
      files: { '.vscode/settings.json': '{ "tsheg.model": "elsewhere" }' },
    });
    try {
      await (await findEditor()).runInHost(profile, STAGED_EXTENSION, outfile);
    } finally {
      rmSync(profile.root, { recursive: true, force: true, maxRetries: 5 });
    }
  });
});
