import { join } from 'node:path';
import { ROOT } from '../../scripts/files';
import { closeSharedWriter, screenshotSharedWriter } from './shared';

afterEach(async function () {
  const { state, title } = this.currentTest!;
  if (state === 'failed')
    await screenshotSharedWriter(join(ROOT, '.cache/editor-failures', `${title.replace(/\W+/g, '-')}.png`));
});

after(closeSharedWriter);
