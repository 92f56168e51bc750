import { addTallies, share, type Measurement } from '../score/measurement.ts';
import type { Comparison } from './compare.ts';
import type { Subject } from './entry.ts';
import { figure, type Finding } from './findings.ts';
import { cheapestFix } from './fix.ts';
import { isUnedited } from './growth.ts';
import { breachesAsNew, complexityLimit, type Breach, type Limits } from './rules.ts';

/** A finding in code that the change did not touch needs its cause spelled out. */
const LOST_TESTS = 'it was not edited, but the tests reach less of it';

export function findingsOf(
  { subject, family, breachesAt }: Comparison,
  { config, ceiling }: Limits,
): Finding[] {
  const breaches = subject.isInScope ? breachesAt(subject) : [];
  if (breaches.length === 0) return [];
  const limit = complexityLimit(config, ceiling);
  // One fix clears all of a function's findings, so nobody has to come back for a second.
  const fix = cheapestFix(subject, (measurement) => breachesAt(measurement).length === 0, limit);
  const { file, name: func, isAllowed: allowed, measured } = subject;
  const isUntouched = family !== undefined && isUnedited(family.before, subject);
  return breaches.map(({ kind, before, after, reason: broken }) => {
    const reason = isUntouched && kind !== 'over_ceiling' ? `${broken}; ${LOST_TESTS}` : broken;
    return { kind, file, line: measured.line, func, before, after, reason, fix, allowed };
  });
}

/** What it would take for a function to pass as new code, if it would not. */
export function adviceFor(subject: Subject, limits: Limits): string | undefined {
  const breachesAt = (now: Measurement): Breach[] => breachesAsNew(now, limits);
  return findingsOf({ subject, family: undefined, isUnrecorded: false, breachesAt }, limits)[0]
    ?.fix;
}

export function floorFinding(
  subjects: readonly Subject[],
  floor: number,
  place: Pick<Finding, 'file' | 'line'>,
): Finding[] {
  const statements = addTallies(subjects.map((subject) => subject.statements));
  const after = share(statements);
  if (after >= floor) return [];
  const needed = Math.ceil((floor * statements.total) / 100) - statements.covered;
  return [
    {
      kind: 'under_floor',
      ...place,
      func: null,
      before: null,
      after,
      reason: `total coverage is ${figure(Math.floor(after * 100) / 100)}%, under the floor of ${floor}%`,
      fix: `cover ${needed} more ${needed === 1 ? 'statement' : 'statements'}: \`gauntlet scan\` shows where they matter most`,
      allowed: false,
    },
  ];
}
