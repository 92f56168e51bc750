import type { Fingerprint } from '../contract/facts.ts';
import type { Measure } from '../coverage/report.ts';
import { crapScore } from './crap.ts';
import type { CoverageStatus, MeasuredFunction } from './functions.ts';

export interface Tally {
  readonly covered: number;
  readonly total: number;
}

/** All that a verdict depends on. The baseline stores these, never scores. */
export interface Measurement {
  readonly complexity: number;
  readonly statements: Tally;
  /** Undefined when the reports have no branch data. */
  readonly branches: Tally | undefined;
  readonly lines: number;
  readonly isPublic: boolean;
  readonly status: CoverageStatus;
  readonly measure: Measure | undefined;
}

/** What a function is recognised by. */
export interface Identity {
  readonly file: string;
  readonly name: string;
  readonly complexity: number;
  readonly fingerprint: Fingerprint;
}

export const NOTHING: Tally = { covered: 0, total: 0 };

export function measurementOf(measured: MeasuredFunction): Measurement {
  const { complexity, status, reportKind, isPublic } = measured;
  const branches =
    status === 'measured'
      ? tally(measured.coveredBranches, measured.uncoveredBranches)
      : { covered: 0, total: status === 'empty' ? 0 : complexity - 1 };
  return {
    complexity,
    statements: tally(measured.coveredStatements, measured.uncoveredStatements),
    branches: reportKind?.hasBranches ? branches : undefined,
    lines: measured.endLine - measured.line + 1,
    isPublic,
    status,
    measure: status === 'measured' ? reportKind?.measure : undefined,
  };
}

function tally(covered: readonly number[], uncovered: readonly number[]): Tally {
  return { covered: covered.length, total: covered.length + uncovered.length };
}

/** What is left to judge of a function whose coverage cannot be known. */
export function complexityAlone(measurement: Measurement): Measurement {
  return { ...measurement, statements: NOTHING, branches: undefined };
}

/** Whether two measurements give the same scores, whatever the weights. */
export function hasSameFigures(a: Measurement, b: Measurement): boolean {
  return (
    a.complexity === b.complexity &&
    a.lines === b.lines &&
    a.isPublic === b.isPublic &&
    isSameTally(a.statements, b.statements) &&
    isSameTally(a.branches, b.branches)
  );
}

function isSameTally(a: Tally | undefined, b: Tally | undefined): boolean {
  return a?.covered === b?.covered && a?.total === b?.total;
}

export function untested(counted: Tally | undefined): number {
  return counted ? counted.total - counted.covered : 0;
}

/** In percent. With nothing to test, all is covered. */
export function share({ covered, total }: Tally): number {
  return total === 0 ? 100 : (100 * covered) / total;
}

export function crapOf({ complexity, statements }: Measurement): number {
  return crapScore(complexity, share(statements));
}

export function addTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce(
    (all, each) => ({ covered: all.covered + each.covered, total: all.total + each.total }),
    NOTHING,
  );
}
