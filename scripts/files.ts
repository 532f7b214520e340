import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '..');
export const DIST = join(ROOT, 'dist');
export const MODELS = join(ROOT, 'models');

/** A folder's contents by relative path: each is a file to copy, or the bytes to write. */
export type Layout = Map<string, string | Uint8Array>;

const PARTIAL = '.partial';

function filesUnder(directory: string): string[] {
  if (!existsSync(directory)) return [];
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(directory, entry.name)).map((file) => `${entry.name}/${file}`) : entry.name,
  );
}

/** The files of a folder, to be placed under `prefix`. */
export function folder(prefix: string, source: string, keep: (file: string) => boolean = () => true): Layout {
  const files = filesUnder(source).filter(keep);
  return new Map(files.map((file) => [prefix + file, join(source, file)]));
}

/** The folders of models/ that ship: those that have a card. */
export function modelNames(): string[] {
  return readdirSync(MODELS).filter((name) => existsSync(join(MODELS, name, 'card.json')));
}

export function under(prefix: string, layout: Layout): Layout {
  return new Map([...layout].map(([file, source]) => [prefix + file, source]));
}

export function merge(...layouts: Layout[]): Layout {
  return new Map(layouts.flatMap((layout) => [...layout]));
}

function isCurrent(target: string, source: string | Uint8Array): boolean {
  const existing = statSync(target, { throwIfNoEntry: false });
  if (!existing) return false;
  if (typeof source !== 'string') return readFileSync(target).equals(source);
  const original = statSync(source);
  return existing.size === original.size && existing.ctimeMs > original.ctimeMs;
}

/** Makes a folder match a layout. Files are replaced in one step, so a running program never sees half of one. */
export function writeLayout(directory: string, layout: Layout): void {
  for (const [file, source] of layout) {
    const target = join(directory, file);
    if (isCurrent(target, source)) continue;
    const partial = `${target}.${process.pid}${PARTIAL}`;
    mkdirSync(dirname(target), { recursive: true });
    if (typeof source === 'string') copyFileSync(source, partial);
    else writeFileSync(partial, source, { mode: source[0] === '#'.charCodeAt(0) ? 0o755 : 0o644 });
    renameSync(partial, target);
  }
  for (const file of filesUnder(directory)) {
    if (!layout.has(file) && !file.endsWith(PARTIAL)) rmSync(join(directory, file), { force: true });
  }
}
