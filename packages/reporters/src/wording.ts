// The sentences that several formats share, so that they cannot disagree.
import {
  CHANGE_STATUSES,
  type Change,
  type CheckReport,
  type FunctionRow,
  type ScanReport,
  type Totals,
} from '@gauntlet/core';
import type { GateRun, Report } from './report.ts';
import { percent, plural, shift } from './text.ts';

export type Verdict = 'PASS' | 'FAIL' | 'WOULD FAIL';

/** `diff` exits with 0 whatever it finds, so it only says what `check` would do. */
export function verdictOf({ command, result }: GateRun): Verdict {
  if (result.summary.pass) return 'PASS';
  return command === 'check' ? 'FAIL' : 'WOULD FAIL';
}

export function findingsCount({ summary }: CheckReport): string {
  const allowed = summary.allowed > 0 ? `, ${summary.allowed} allowed` : '';
  return plural(summary.findings, 'finding') + allowed;
}

export function headline(report: Report): string {
  return report.command === 'scan'
    ? `${plural(report.result.summary.total, 'function')}, ${scanFigures(report.result)}`
    : `${verdictOf(report)}, ${findingsCount(report.result)}`;
}

/** Empty when no function was compared, as with `--only`. */
export function changesCount({ summary }: CheckReport): string {
  const counts = CHANGE_STATUSES.filter((status) => summary[status] > 0).map(
    (status) => `${summary[status]} ${status}`,
  );
  return counts.length === 0 ? '' : `${plural(summary.total, 'function')}: ${counts.join(', ')}.`;
}

/** Empty when nothing got better. */
export function gainsOf({ summary }: CheckReport): string {
  const gains = [
    summary.improved > 0 && plural(summary.improved, 'function'),
    summary.hatches_removed > 0 && `${plural(summary.hatches_removed, 'hatch', 'hatches')} fewer`,
  ].filter(Boolean);
  return gains.length === 0 ? '' : `${gains.join(', ')}. \`gauntlet baseline\` locks that in.`;
}

export const ONLY_A_PERSON = 'Only a person can approve `loosened` and `test` findings.';

export const UNRECORDED =
  'at the merge base already, and not in the baseline. `gauntlet baseline` records them.';

export function scanFigures({ summary, ceiling }: ScanReport): string {
  return [
    summary.coverage !== null && `coverage ${percent(summary.coverage)}`,
    `highest CRAP ${summary.max_crap.toFixed(2)}`,
    ceiling !== null && `${summary.failing} over the ceiling of ${ceiling}`,
    summary.missing > 0 && `${summary.missing} missing from the coverage`,
    summary.unmeasured > 0 && `${summary.unmeasured} unmeasured`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function coverageText({
  coverage,
  coverage_status: status,
}: Pick<FunctionRow, 'coverage' | 'coverage_status'>): string {
  return status === 'missing' || status === 'unmeasured' ? status : percent(coverage);
}

/** The changes worth a row, the worst first. */
export function notableChanges(changes: readonly Change[]): Change[] {
  return CHANGE_STATUSES.filter((status) => status !== 'unchanged').flatMap((status) =>
    changes.filter((change) => change.status === status),
  );
}

/** Risk, CRAP, complexity, cognitive complexity and coverage, each as "before → after". */
export function changeFigures({ before, after, cognitive }: Change): string[] {
  return [
    shift(before, after, ({ risk }) => risk.toFixed(1)),
    shift(before, after, ({ crap }) => crap.toFixed(1)),
    shift(before, after, ({ complexity }) => String(complexity)),
    String(cognitive ?? '-'),
    shift(before, after, ({ coverage }) => percent(coverage)),
  ];
}

/** Where a function that moved, or has a new name, used to be. */
export function formerName({ before, after }: Change): string | undefined {
  const hasMoved = before && after && (before.file !== after.file || before.func !== after.func);
  return hasMoved ? `${before.file}::${before.func}` : undefined;
}

/** Functions, coverage, highest CRAP, and how many are high or critical. */
export function groupFigures({ total, coverage, max_crap: maxCrap, severity }: Totals): string[] {
  return [
    String(total),
    percent(coverage),
    maxCrap.toFixed(1),
    String(severity.high + severity.critical),
  ];
}
