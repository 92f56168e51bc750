import { countUpTo, groupBy, sum } from '../collections.ts';
import type { UnitHits } from '../coverage/join.ts';
import { share, untested } from '../score/measurement.ts';
import type { Entry, Subject } from './entry.ts';

/** One thing to test: a line that never ran, or a way that a branch never went. */
interface Step {
  readonly line: number;
  readonly statements: number;
  readonly branches: number;
  /** Steps of one run have nothing tested between them, so one test may take them all. */
  readonly run: number;
}

const SHOWN_RANGES = 8;

/** Says the fewest lines to cover for `passes` to hold, or to split where tests cannot be enough. */
export function cheapestFix(
  subject: Subject,
  passes: (measured: Entry) => boolean,
  limit: number,
): string {
  const steps = stepsOf(subject.measured);
  const { complexity } = subject;
  if (subject.measured.kind === 'lambda')
    return 'coverage cannot see inside it: make it a named function, and test that';
  if (!passes(afterSteps(subject, steps, true))) {
    return complexity > limit
      ? `complexity ${complexity} is over ${limit} even when fully tested: split it`
      : 'tests alone cannot bring it within the limit: split it into smaller functions';
  }

  const count = fewest(steps.length, (n) =>
    passes(afterSteps(subject, steps.slice(0, n), n === steps.length)),
  );
  const taken = steps.slice(0, count);
  const lines = taken.filter((step) => step.statements > 0);
  const branches = taken.filter((step) => step.statements === 0);
  const reach = Math.floor(share(afterSteps(subject, taken, false).statements));
  const advice = [
    lines.length > 0 && `cover ${lineRanges(lines)} to reach ${reach}%`,
    branches.length > 0 && `test the other way of the branch on ${lineRanges(branches)}`,
    subject.status === 'missing' && 'see that the report measures it, for it has no data now',
  ];
  return advice.filter(Boolean).join(', and ');
}

/** More coverage never breaks a rule, so the fewest steps can be found by halving. */
function fewest(most: number, isEnough: (count: number) => boolean): number {
  let [low, high] = [1, most];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

function afterSteps(now: Entry, steps: readonly Step[], isAll: boolean): Entry {
  const { statements, branches } = now;
  const gained = sum(steps, (step) => step.statements);
  // Without data, branches are taken to be covered at the pace of statements.
  const paced = Math.floor((untested(branches) * gained) / (untested(statements) || 1));
  const taken = now.status === 'measured' ? sum(steps, (step) => step.branches) : paced;
  return {
    ...now,
    statements: { ...statements, covered: Math.min(statements.covered + gained, statements.total) },
    branches: branches && {
      ...branches,
      covered: isAll ? branches.total : branches.covered + taken,
    },
  };
}

/** The longest untested runs come first, and branches that lead to no untested line last. */
function stepsOf({ coveredStatements, uncoveredStatements, uncoveredBranches }: UnitHits): Step[] {
  const runOf = (line: number): number => countUpTo(coveredStatements, line - 1);
  const lines = [...groupBy(uncoveredStatements, (line) => line)];
  const starts = lines.map(([line]) => line);
  const leadsTo = (branch: number): number | undefined => {
    const next = starts[countUpTo(starts, branch)];
    return next !== undefined && runOf(next) === runOf(branch + 1) ? next : undefined;
  };
  const entered = new Set<number | undefined>([undefined]);
  const otherWays = uncoveredBranches.filter((branch) => {
    const target = leadsTo(branch);
    return entered.has(target) || !entered.add(target);
  });

  const steps = lines.map(([line, { length }]) => {
    return { line, statements: length, branches: Number(entered.has(line)), run: runOf(line) };
  });
  const runs = [...groupBy(steps, (step) => step.run).values()];
  const size = (run: readonly Step[]): number => sum(run, (step) => step.statements);
  return [
    ...runs.sort((a, b) => size(b) - size(a)).flat(),
    ...otherWays.map((line) => ({ line, statements: 0, branches: 1, run: -line })),
  ];
}

/** Such as "lines 14-18 and 22". */
function lineRanges(steps: readonly Step[]): string {
  const runs = groupBy(
    steps.toSorted((a, b) => a.line - b.line),
    (step) => step.run,
  );
  const ranges = Array.from(runs.values(), (run) =>
    [...new Set([run[0].line, run.at(-1)?.line])].join('-'),
  );
  const hidden = ranges.length - SHOWN_RANGES;
  const shown = hidden > 1 ? [...ranges.slice(0, SHOWN_RANGES), `${hidden} more`] : ranges;
  const list =
    shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join();
  return `${/^\d+$/.test(list) ? 'line' : 'lines'} ${list}`;
}
