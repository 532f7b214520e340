const QUIET_MS = 1000;
const INTERVAL_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

interface Terminal {
  write(text: string): unknown;
}

/** One line that says how far a long job has come. A short job shows nothing. */
export class Progress {
  private done = 0;
  private due = performance.now() + QUIET_MS;
  private shown = false;

  /** `total` is in bytes, where it is known. */
  constructor(
    private readonly terminal: Terminal,
    private readonly total?: number,
  ) {}

  advance(bytes: number): void {
    this.done += bytes;
    if (performance.now() < this.due) return;
    this.due = performance.now() + INTERVAL_MS;
    this.shown = true;
    const share = this.total ? ` (${Math.floor((100 * this.done) / this.total)}%)` : '';
    this.terminal.write(`${CLEAR_LINE}${Math.round(this.done / 1e6)} MB read${share}`);
  }

  clear(): void {
    if (this.shown) this.terminal.write(CLEAR_LINE);
    this.shown = false;
  }
}
