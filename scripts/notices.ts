import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelNames, MODELS, ROOT } from './files';

const PREAMBLE = `Third-party notices for Tsheg

Tsheg's MIT licence covers its code. Each model has the terms of the data that
it learned from, which are given below, and which may forbid commercial use.`;
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|thirdpartynotices)/i;
const CREDITS_HEADING = /^## .*\b(data|terms|credits?)\b/i;

/** The sections of a model's README that credit its data and give its terms. */
function modelNotice(name: string): string {
  const path = join(MODELS, name, 'README.md');
  const sections = existsSync(path) ? readFileSync(path, 'utf8').split(/^(?=## )/m) : [];
  const credits = sections.filter((section) => CREDITS_HEADING.test(section)).map((section) => section.trim());
  return [`The model in dist/models/${name}`, ...credits].join('\n\n');
}

function packageNotice(path: string): string {
  const directory = join(ROOT, path);
  const manifest = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8')) as Record<string, string>;
  const texts = readdirSync(directory)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(directory, file), 'utf8').trim());
  return [`${manifest.name} ${manifest.version} (${manifest.license})`, ...texts].join('\n\n');
}

/** The terms of all that ships beside Tsheg's own code, given the source files that were bundled. */
export function thirdPartyNotices(bundledFiles: string[]): string {
  const packages = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const runtime = readFileSync(join(ROOT, 'scripts/onnxruntime-notice.txt'), 'utf8').trim();
  const notices = [PREAMBLE, ...modelNames().map(modelNotice), runtime, ...[...packages].sort().map(packageNotice)];
  return notices.join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}
