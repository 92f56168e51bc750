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

/** What the config and the command line say of a function. */
export interface Standing extends Pick<Subject, 'file' | 'isAllowed' | 'isInScope'> {
  /** Whether a function that the report lacks is judged on its complexity alone. */
  readonly trustsMissing: boolean;
}

export function subjectOf(measured: MeasuredFunction, standing: Standing): Subject {
  const { name, fingerprint, status } = measured;
  const { file, isAllowed, isInScope, trustsMissing } = standing;
  const isUnknown = status === 'unmeasured' || (status === 'missing' && trustsMissing);
  const measurement = measurementOf(measured);
  const judged = isUnknown ? complexityAlone(measurement) : measurement;
  return { file, name, fingerprint, measured, isAllowed, isInScope, ...judged };
}

/** Tells identical functions apart by how well they are tested. */
export function coverageSign({ statements }: Measurement): string {
  return `${statements.covered}/${statements.total}`;
}
