import {
  CHANGE_STATUSES,
  needsApproval,
  type Change,
  type CheckReport,
  type DiffReport,
  type Finding,
} from '@gauntlet/core';
import { percent, place, plural, printable } from '../text.ts';
import { paragraphs, table, type Paint } from './table.ts';

const SHOWN_UNRECORDED = 10;

export function checkTable(report: CheckReport, paint: Paint): string {
  const findings = report.findings.map((finding) => findingLines(finding, paint));
  return paragraphs(...findings, unrecordedLines(report), verdictLines(report, paint));
}

export function diffTable(report: DiffReport, paint: Paint): string {
  const rows = CHANGE_STATUSES.filter((status) => status !== 'unchanged')
    .flatMap((status) => report.changes.filter((change) => change.status === status))
    .map((change) => changeCells(change, paint));
  const headings = ['STATUS', '>RISK', '>CRAP', '>CC', '>COVERAGE', 'FUNCTION'];
  return (
    (rows.length === 0 ? '' : `${paragraphs(table(headings, rows, paint))}\n`) +
    checkTable(report, paint)
  );
}

function findingLines(finding: Finding, paint: Paint): string[] {
  const { kind, func, reason, fix, allowed } = finding;
  const label = allowed ? paint.yellow(`${kind} (allowed)`) : paint.red(kind);
  return [
    [paint.bold(label), printable(place(finding)), printable(func ?? '')].join('  ').trimEnd(),
    `  ${printable(reason)}`,
    `  ${paint.green('fix:')} ${printable(fix)}`,
  ];
}

function unrecordedLines({ unrecorded }: CheckReport): string[] {
  if (unrecorded.length === 0) return [];
  const hidden = unrecorded.length - SHOWN_UNRECORDED;
  return [
    'Unrecorded: at the merge base already, and not in the baseline. `gauntlet baseline` records them.',
    ...unrecorded
      .slice(0, SHOWN_UNRECORDED)
      .map(
        (each) =>
          `  ${printable(`${place(each)}  ${each.func}${each.hatch ? ` (${each.hatch})` : ''}`)}`,
      ),
    ...(hidden > 0 ? [`  … and ${hidden} more`] : []),
  ];
}

function verdictLines({ summary, findings }: CheckReport, paint: Paint): string[] {
  const counts = CHANGE_STATUSES.filter((status) => summary[status] > 0).map(
    (status) => `${summary[status]} ${status}`,
  );
  const tally =
    counts.length === 0 ? '' : ` ${plural(summary.total, 'function')}: ${counts.join(', ')}.`;
  const gains = [
    summary.improved > 0 && plural(summary.improved, 'function'),
    summary.hatches_removed > 0 && `${plural(summary.hatches_removed, 'hatch', 'hatches')} fewer`,
  ].filter(Boolean);
  const verdict = summary.pass ? paint.green('PASS') : paint.red('FAIL');
  const awaitsApproval = findings.some((finding) => needsApproval(finding) && !finding.allowed);
  return [
    ...(gains.length > 0
      ? [`${paint.green('IMPROVED')} ${gains.join(', ')}. \`gauntlet baseline\` locks that in.`]
      : []),
    ...(awaitsApproval ? ['Only a person can approve `loosened` and `test` findings.'] : []),
    `${paint.bold(verdict)} ${plural(summary.findings, 'finding')}${summary.allowed > 0 ? `, ${summary.allowed} allowed` : ''}.${tally}`,
  ];
}

function changeCells(change: Change, paint: Paint): string[] {
  const { status, before, after } = change;
  const shift = (show: (state: NonNullable<Change['after']>) => string): string =>
    [...new Set([before, after].flatMap((state) => (state ? show(state) : [])))].join(' → ');
  const hasMoved = before && after && (before.file !== after.file || before.func !== after.func);
  const origin = hasMoved ? ` (was ${before.file}::${before.func})` : '';
  const colour = status.endsWith('regressed')
    ? paint.red
    : status === 'improved'
      ? paint.green
      : String;
  return [
    colour(status),
    shift(({ risk }) => risk.toFixed(1)),
    shift(({ crap }) => crap.toFixed(1)),
    shift(({ complexity }) => String(complexity)),
    shift(({ coverage }) => percent(coverage)),
    `${printable(change.func)}  ${paint.dim(printable(place(change) + origin))}`,
  ];
}
