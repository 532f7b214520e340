import { setImmediate } from 'node:timers/promises';
import { TshegError } from '../../errors';

const TIME_SLICE_MS = 2;
/** A request takes several turns of the event loop from the pipe to its answer, and should not wait a slice for each. */
const TURNS_PER_PAUSE = 8;

export class StaleError extends TshegError {
  constructor() {
    super('The document changed while Tsheg was working, so nothing was done. Try again.');
  }
}

/** Work on a document between two changes. It yields often, and throws a StaleError after the next change. */
export class Work {
  private expired = false;
  private sliceEnd = performance.now() + TIME_SLICE_MS;

  expire(): void {
    this.expired = true;
  }

  check(): void {
    if (this.expired) throw new StaleError();
  }

  /** Lets waiting messages through, once this slice of time is used up. */
  async pause(): Promise<void> {
    if (performance.now() > this.sliceEnd) {
      for (let turn = 0; turn < TURNS_PER_PAUSE; turn++) await setImmediate();
      this.sliceEnd = performance.now() + TIME_SLICE_MS;
    }
    this.check();
  }
}
