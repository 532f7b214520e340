import { readFileSync } from 'node:fs';
import type { Position, Range } from 'vscode-languageserver';
import { Client, EXTENSION, type ClientDocument } from '../test/lsp/client';

/** About what a tall window shows, in UTF-16 units. */
const SCREEN = 3000;

/** A server with one document on screen, as the extension drives it. */
export class Session {
  readonly client: Client;
  document!: ClientDocument;
  cursor!: Position;
  screen!: Range;

  constructor(home: string) {
    this.client = new Client({ ...EXTENSION, home });
  }

  /** Shows the middle of a text, and returns how many milliseconds passed until its words came. */
  async open(text: string, languageId?: string): Promise<number> {
    await this.client.initialized;
    const document = (this.document = this.client.open(text, undefined, languageId));
    const middle = text.length >> 1;
    this.cursor = document.model.positionAt(middle);
    this.screen = document.range(middle - SCREEN / 2, middle + SCREEN / 2);
    document.show(this.screen, [document.range(middle)]);
    const start = performance.now();
    await document.words();
    return performance.now() - start;
  }

  /** Types at the cursor, and waits for the new words. */
  async type(text: string): Promise<void> {
    this.client.received.length = 0;
    this.document.sendChange([{ range: { start: this.cursor, end: this.cursor }, text }]);
    this.cursor = { ...this.cursor, character: this.cursor.character + text.length };
    await this.document.words();
  }

  /** Resident megabytes, now or at the peak. Only Linux tells. */
  memory(field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
    return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(this.processFile('status'))?.[1]) / 1024;
  }

  /** Milliseconds of processor time so far, in the system's steps of ten. */
  processorTime(): number {
    const [user, system] = this.processFile('stat').split(') ').at(-1)?.split(' ').slice(11) ?? [];
    return (Number(user) + Number(system)) * 10;
  }

  private processFile(name: string): string {
    return process.platform === 'linux' ? readFileSync(`/proc/${this.client.process.pid}/${name}`, 'utf8') : '';
  }
}

export async function withSession<Result>(home: string, use: (session: Session) => Promise<Result>): Promise<Result> {
  const session = new Session(home);
  try {
    return await use(session);
  } finally {
    await session.client.stop();
  }
}
