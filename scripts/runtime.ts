import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { folder, merge, ROOT, type Layout } from './files';

/** Named as VS Code names them. */
export const TARGETS = ['linux-x64', 'linux-arm64', 'win32-x64', 'win32-arm64', 'darwin-x64', 'darwin-arm64'];
export const HOST_TARGET = `${process.platform}-${process.arch}`;

const WASM_FILES = /^dist\/(ort\.node\.min\.js|ort-wasm-simd-threaded\.(mjs|wasm))$/;

function packageFiles(name: string, keep: (file: string) => boolean): Layout {
  const path = `node_modules/${name}/`;
  return folder(path, join(ROOT, path), (file) => file === 'package.json' || keep(file));
}

/** Finding and reading its twenty modules would add a tenth to a short command's time. */
function commonAsOneFile(): Layout {
  const path = 'node_modules/onnxruntime-common/dist/cjs/index.js';
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, path)],
    bundle: true,
    platform: 'node',
    write: false,
    absWorkingDir: ROOT,
  });
  return new Map([[path, outputFiles[0].contents]]);
}

/** ONNX Runtime: one platform's native build, and the WASM build that runs anywhere. */
export function runtimeFiles(target: string): Layout {
  const binaries = `bin/napi-v6/${target.replace('-', '/')}/`;
  return merge(
    packageFiles('onnxruntime-common', (file) => file === 'dist/cjs/package.json'),
    commonAsOneFile(),
    packageFiles('onnxruntime-node', (file) => /^dist\/.*\.js$/.test(file) || file.startsWith(binaries)),
    packageFiles('onnxruntime-web', (file) => WASM_FILES.test(file)),
  );
}
