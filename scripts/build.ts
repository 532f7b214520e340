import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as esbuild from 'esbuild';
import { DIST, folder, merge, modelNames, MODELS, ROOT, under, writeLayout, type Layout } from './files';
import { thirdPartyNotices } from './notices';
import { HOST_TARGET, runtimeFiles } from './runtime';

/** The extension as VS Code loads it. */
export const STAGED_EXTENSION = join(DIST, 'vscode');

const NOTICES = 'ThirdPartyNotices.txt';
const ENTRIES = {
  cli: 'server/src/cli/main.ts',
  worker: 'server/src/cli/cores/worker.ts',
  api: 'server/src/api.ts',
  server: 'server/src/lsp/main.ts',
  extension: 'client/src/extension.ts',
};

// `tsheg lsp` loads the server's own bundle, so that the other commands need not parse it.
const serverBundle: esbuild.Plugin = {
  name: 'server-bundle',
  setup: (build) => build.onResolve({ filter: /\/lsp\/main$/ }, () => ({ path: './server.js', external: true })),
};

/** The bundles, and the notices of what is in them. */
export async function bundle(): Promise<Layout> {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: DIST,
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Starting Node's loader for ES modules would cost every run more than `require` does.
    supported: { 'dynamic-import': false },
    external: ['vscode', 'onnxruntime-node', 'onnxruntime-web'],
    plugins: [serverBundle],
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    write: false,
  });
  const layout: Layout = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  return layout.set(NOTICES, Buffer.from(thirdPartyNotices(Object.keys(metafile.inputs))));
}

function models(): Layout {
  return merge(...modelNames().map((name) => folder(`models/${name}/`, join(MODELS, name))));
}

function only(layout: Layout, ...files: string[]): Layout {
  return new Map([...layout].filter(([file]) => files.includes(file)));
}

export function extensionLayout(bundles: Layout, target: string): Layout {
  const documents = ['README.md', 'CHANGELOG.md', 'LICENSE'].filter((file) => existsSync(join(ROOT, file)));
  return merge(
    new Map(documents.map((file) => [file, join(ROOT, file)])),
    folder('', join(ROOT, 'client'), (file) => !file.startsWith('src/')),
    ...['syntaxes/', 'examples/', 'docs/images/'].map((path) => folder(path, join(ROOT, path))),
    only(bundles, NOTICES),
    under('dist/', merge(only(bundles, 'extension.js', 'server.js'), models(), runtimeFiles(target))),
  );
}

export async function build(): Promise<void> {
  const bundles = await bundle();
  const extension = under(`${basename(STAGED_EXTENSION)}/`, extensionLayout(bundles, HOST_TARGET));
  const layout = merge(bundles, models(), runtimeFiles(HOST_TARGET), extension);
  writeLayout(DIST, layout.set('api.d.ts', join(ROOT, 'server/src/apiTypes.d.ts')));
}

if (require.main === module) void build();
