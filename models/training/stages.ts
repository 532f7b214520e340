import type { Stage } from './job';

/** A stage of the shipped models' training: Adam, at a rate that falls to zero. */
export function adam<Dataset>(
  dataset: Dataset,
  objective: Stage['objective'],
  epochs: number,
  rate: number,
  batchRows: number,
  weightDecay?: number,
): Stage<Dataset> {
  return { dataset, objective, epochs, optimizer: 'adam', rate, schedule: 'decay', batchRows, weightDecay };
}
