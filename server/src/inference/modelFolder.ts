import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { messageOf, TshegError } from '../errors';

export const CARD_FILE = 'card.json';
export const NETWORK_FILE = 'model.onnx';
export const CARD_FORMAT = 1;

const cardSchema = z.object({
  format: z.literal(CARD_FORMAT),
  language: z.string(),
  /** The network's input columns and its output tags, in order. */
  columns: z.array(z.string()),
  tags: z.array(z.string()),
  /** How many rows on either side the network sees. Absent where it sees a whole run. */
  view: z.optional(z.int()),
  /** The SHA-256 of each file, so that a damaged or mismatched one is refused. */
  files: z.record(z.string(), z.string()),
});

export type Card = z.infer<typeof cardSchema>;

export interface ModelFolder {
  card: Card;
  file(name: string): Buffer;
}

export function checksum(content: Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

async function readCard(directory: string): Promise<Card> {
  const parsed = cardSchema.safeParse(JSON.parse(await readFile(join(directory, CARD_FILE), 'utf8')));
  if (!parsed.success)
    throw new Error(`${CARD_FILE} has a missing or wrong "${parsed.error.issues[0].path[0]?.toString()}"`);
  return parsed.data;
}

async function readFolder(directory: string, language: string): Promise<ModelFolder> {
  const card = await readCard(directory);
  if (card.language !== language) throw new Error(`it is for the language "${card.language}", not "${language}"`);
  const files = new Map<string, Buffer>();
  for (const [name, expected] of Object.entries(card.files)) {
    const content = await readFile(join(directory, name));
    if (checksum(content) !== expected) throw new Error(`${name} is damaged or belongs to another model`);
    files.set(name, content);
  }
  return {
    card,
    file(name) {
      const content = files.get(name);
      if (!content) throw new Error(`${CARD_FILE} does not list ${name}`);
      return content;
    },
  };
}

/** Checks a model's folder and hands it to `open`. Any failure becomes one line that names the folder. */
export async function openModel<Model>(
  directory: string,
  language: string,
  open: (folder: ModelFolder) => Promise<Model>,
): Promise<Model> {
  try {
    return await open(await readFolder(directory, language));
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/gu, ' ');
    throw new TshegError(`Cannot load the model in ${directory}: ${cause}`, { cause: error });
  }
}
