import {
  needsApproval,
  type CheckReport,
  type Change,
  type Finding,
  type NonEmpty,
} from '@gauntlet/core';
import { byFix } from '../notes.ts';
import type { GateRun } from '../report.ts';
import { paragraphs, place, printable } from '../text.ts';
import {
  changeFigures,
  changesCount,
  findingsCount,
  formerName,
  gainsOf,
  notableChanges,
  ONLY_A_PERSON,
  UNRECORDED,
  verdictOf,
} from '../wording.ts';
import { table, type Paint } from './table.ts';

const SHOWN_UNRECORDED = 10;
const HOW_TO_APPROVE = 'They do it with a label in CI, or with --allow-loosening.';

export function gateTable(run: GateRun, paint: Paint): string {
  const { command, result } = run;
  const changes = command === 'diff' ? notableChanges(result.changes) : [];
  const rows = changes.map((change) => changeCells(change, paint));
  const headings = ['STATUS', '>RISK', '>CRAP', '>CC', '>COGNITIVE', '>COVERAGE', 'FUNCTION'];
  return paragraphs(
    table(headings, rows, paint),
    ...byFix(result.findings).map((findings) => findingLines(findings, paint)),
    unrecordedLines(result),
    verdictLines(run, paint),
  );
}

function findingLines(findings: NonEmpty<Finding>, paint: Paint): string[] {
  const [finding] = findings;
  const { func, fix, allowed } = finding;
  const kinds = [...new Set(findings.map(({ kind }) => kind))].join(', ');
  const label = allowed ? paint.yellow(`${kinds} (allowed)`) : paint.red(kinds);
  return [
    [paint.bold(label), printable(place(finding)), printable(func ?? '')].join('  ').trimEnd(),
    ...findings.map(({ reason }) => `  ${printable(reason)}`),
    ...(allowed ? [] : [`  ${paint.green('fix:')} ${printable(fix)}`]),
  ];
}

function unrecordedLines({ unrecorded }: CheckReport): string[] {
  if (unrecorded.length === 0) return [];
  const hidden = unrecorded.length - SHOWN_UNRECORDED;
  return [
    `Unrecorded: ${UNRECORDED}`,
    ...unrecorded
      .slice(0, SHOWN_UNRECORDED)
      .map(
        (each) =>
          `  ${printable(`${place(each)}  ${each.func}${each.hatch ? ` (${each.hatch})` : ''}`)}`,
      ),
    ...(hidden > 0 ? [`  … and ${hidden} more`] : []),
  ];
}

function verdictLines(run: GateRun, paint: Paint): string[] {
  const { result } = run;
  const gains = gainsOf(result);
  const verdict = (result.summary.pass ? paint.green : paint.red)(verdictOf(run));
  const awaitsApproval = result.findings.some((each) => needsApproval(each) && !each.allowed);
  return [
    ...(gains ? [`${paint.green('IMPROVED')} ${gains}`] : []),
    ...(awaitsApproval ? [`${ONLY_A_PERSON} ${HOW_TO_APPROVE}`] : []),
    `${paint.bold(verdict)} ${findingsCount(result)}. ${changesCount(result)}`.trimEnd(),
  ];
}

function changeCells(change: Change, paint: Paint): string[] {
  const { status } = change;
  const former = formerName(change);
  const origin = former ? ` (was ${former})` : '';
  return [
    statusText(status, paint),
    ...changeFigures(change),
    `${printable(change.func)}  ${paint.dim(printable(place(change) + origin))}`,
  ];
}

function statusText(status: Change['status'], paint: Paint): string {
  if (status === 'improved') return paint.green(status);
  return status.endsWith('regressed') ? paint.red(status) : status;
}
