import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './files';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|thirdpartynotices)/i;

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
  const preamble = readFileSync(join(ROOT, 'scripts/notices.txt'), 'utf8').trim();
  return [preamble, ...[...packages].sort().map(packageNotice)].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}
