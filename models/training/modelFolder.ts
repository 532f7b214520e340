import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { CARD_FILE, CARD_FORMAT, checksum, readCard, type Card } from '../../server/src/inference/modelFolder';

/** Writes a model's files, and the card that makes the folder loadable. */
export function writeModel(
  directory: string,
  card: Omit<Card, 'format' | 'files'>,
  contents: Record<string, string | Uint8Array>,
): void {
  mkdirSync(directory, { recursive: true });
  const files: Card['files'] = {};
  for (const [name, content] of Object.entries(contents)) {
    const bytes = Buffer.from(content);
    // A cached network is written over itself, and an interruption must not leave half of it.
    writeAtomically(join(directory, name), bytes);
    files[name] = checksum(bytes);
  }
  writeAtomically(join(directory, CARD_FILE), `${JSON.stringify({ format: CARD_FORMAT, ...card, files }, null, 2)}\n`);
}

/** Copies what the product loads, and leaves the training's own files behind. */
export async function copyModel(from: string, to: string): Promise<void> {
  mkdirSync(to, { recursive: true });
  for (const name of [...Object.keys((await readCard(from)).files), CARD_FILE]) {
    copyFileSync(join(from, name), join(to, name));
  }
}
