import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { cascadeOf, GATE_FILE, TAPS_FILE, type Taps } from './cascade';
import type { Runtime, Session } from './runtime';

export const CARD_FILE = 'card.json';
export const NETWORK_FILE = 'model.onnx';
export const CARD_FORMAT = 1;
/** The role of the model that finds a language's words. */
export const WORDS_ROLE = 'words';

const cardSchema = z.object({
  format: z.literal(CARD_FORMAT),
  language: z.string(),
  /** Which of the language's models this is. */
  role: z.string(),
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
  session(name?: string): Promise<Session>;
}

export function checksum(content: Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

async function readMember(directory: string, name: string): Promise<Buffer> {
  try {
    return await readFile(join(directory, name));
  } catch (cause) {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes((cause as NodeJS.ErrnoException).code ?? '');
    throw isMissing ? new Error(`there is no ${name} there`, { cause }) : cause;
  }
}

export async function readCard(directory: string): Promise<Card> {
  const parsed = cardSchema.safeParse(JSON.parse((await readMember(directory, CARD_FILE)).toString()));
  if (parsed.success) return parsed.data;
  throw new Error(`${CARD_FILE} has a missing or wrong "${parsed.error.issues[0].path.join('.')}"`);
}

export async function readFolder(directory: string, card: Card, runtime: Runtime): Promise<ModelFolder> {
  const files = new Map<string, Buffer>();
  for (const [name, expected] of Object.entries(card.files)) {
    const content = await readMember(directory, name);
    if (checksum(content) !== expected) throw new Error(`${name} is damaged or belongs to another model`);
    files.set(name, content);
  }
  const file = (name: string): Buffer => {
    const content = files.get(name);
    if (!content) throw new Error(`${CARD_FILE} does not list ${name}`);
    return content;
  };
  const session = async (name = NETWORK_FILE): Promise<Session> => {
    const opened = await runtime.open(file(name));
    if (name !== NETWORK_FILE || !files.has(GATE_FILE)) return opened;
    const { buffer, byteOffset, length } = file(GATE_FILE);
    const weights = new Float32Array(buffer, byteOffset, length / Float32Array.BYTES_PER_ELEMENT);
    return cascadeOf(opened, weights, JSON.parse(file(TAPS_FILE).toString()) as Taps);
  };
  return { card, file, session };
}
