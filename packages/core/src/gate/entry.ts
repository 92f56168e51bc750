import type { MeasuredFunction } from '../score/functions.ts';
import {
  complexityAlone,
  measurementOf,
  type Identity,
  type Measurement,
} from '../score/measurement.ts';

/** A function as the gate sees it, and as the baseline records it. */
export interface Entry extends Identity, Measurement {
  /** Why it was accepted. */
  readonly reason?: string;
}

/** A function as it stands now. */
export interface Subject extends Entry {
  readonly measured: MeasuredFunction;
  readonly isAllowed: boolean;
  /** One outside the paths of this run only keeps its entry from being inherited. */
  readonly isInScope: boolean;
}

export function entryOf(measured: MeasuredFunction): Entry {
  const { file, name, fingerprint, status } = measured;
  const measurement = measurementOf(measured);
  const judged = status === 'unmeasured' ? complexityAlone(measurement) : measurement;
  return { file, name, fingerprint, ...judged };
}

/** Tells identical functions apart by how well they are tested. */
export function coverageSign({ statements }: Measurement): string {
  return `${statements.covered}/${statements.total}`;
}
