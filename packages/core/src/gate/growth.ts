import { sum } from '../collections.ts';
import {
  addTallies,
  complexityAlone,
  NOTHING,
  untested,
  type Identity,
  type Measurement,
  type Tally,
} from '../score/measurement.ts';
import type { Entry } from './entry.ts';

/** Two measurements of one function, cut down to what can be compared. */
export interface Growth {
  readonly before: Measurement;
  readonly after: Measurement;
  readonly hasMoreUntested: boolean;
}

/** A split costs each piece a call and a return. */
export const STATEMENTS_PER_PIECE = 2;
/** A call with its arguments takes several of llvm-cov's regions. */
const REGIONS_PER_STATEMENT = 4;

export function growthOf(before: Measurement, after: Measurement): Growth {
  const cutDown = commonGround(before, after);
  const was = cutDown(before);
  const is = cutDown(after);
  const hasMoreUntested =
    untested(is.statements) > untested(was.statements) ||
    untested(is.branches) > untested(was.branches);
  return { before: was, after: is, hasMoreUntested };
}

function commonGround(before: Measurement, after: Measurement): (each: Measurement) => Measurement {
  if (before.status === 'unmeasured' || after.status === 'unmeasured') return complexityAlone;
  // Without data, branches are only estimated. Without branches, there was nothing to know.
  const isKnown =
    before.complexity === 1 ||
    (before.status === after.status && before.branches && after.branches);
  return (each) => (isKnown || !each.branches ? each : { ...each, branches: undefined });
}

/** The same code laid out anew, or seen by a newer tool, is counted differently. */
export function isRecounted(before: Entry, after: Entry): boolean {
  return after.statements.total !== before.statements.total && isNoise(before, after);
}

/** Coverage flickers, so an unedited function is forgiven a small loss, unless nothing is left. */
export function isForgiven(before: Entry, after: Entry): boolean {
  return (isUnedited(before, after) && before.statements.covered === 0) || isNoise(before, after);
}

function isNoise(before: Entry, after: Entry): boolean {
  return (
    isUnedited(before, after) &&
    after.statements.covered > 0 &&
    unexplainedLoss(before.statements, after.statements) <= sizeOfStatement(after) &&
    unexplainedLoss(before.branches, after.branches) <= 1
  );
}

/** Counting the same code in another way explains as much as the total moved, and no more. */
function unexplainedLoss(before: Tally | undefined, after: Tally | undefined): number {
  if (!before || !after) return 0;
  return untested(after) - untested(before) - Math.abs(after.total - before.total);
}

export function isUnedited(before: Identity, after: Identity): boolean {
  return (
    before.fingerprint.hash === after.fingerprint.hash && before.complexity === after.complexity
  );
}

function sizeOfStatement({ measure }: Measurement): number {
  return measure === 'regions' ? REGIONS_PER_STATEMENT : 1;
}

/** The pieces of a split as one function, less the untested statements that splitting costs. */
export function rejoin(whole: Measurement, pieces: readonly Measurement[]): Measurement {
  const statements = addTallies(pieces.map((piece) => piece.statements));
  const allowance = STATEMENTS_PER_PIECE * sum(pieces, sizeOfStatement);
  const added = Math.max(untested(statements) - untested(whole.statements), 0);
  const statuses = new Set(pieces.map((piece) => piece.status).filter((each) => each !== 'empty'));
  const [status = whole.status] = statuses;
  // Counted branches and estimated ones do not add up.
  const hasBranches = statuses.size === 1 && pieces.some((piece) => piece.branches);
  return {
    ...whole,
    complexity: 1 + sum(pieces, (piece) => piece.complexity - 1),
    statements: { ...statements, total: statements.total - Math.min(added, allowance) },
    branches: hasBranches
      ? addTallies(pieces.map((piece) => piece.branches ?? NOTHING))
      : undefined,
    status: statuses.has('unmeasured') ? 'unmeasured' : status,
  };
}
