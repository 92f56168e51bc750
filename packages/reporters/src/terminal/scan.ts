import { SEVERITIES, type FunctionRow, type ScanReport, type Severity } from '@gauntlet/core';
import { riskiestOf, type ScanRun } from '../report.ts';
import { percent, place, plural, printable } from '../text.ts';
import { coverageText, groupFigures, scanFigures } from '../wording.ts';
import { paragraphs, table, type Paint } from './table.ts';

export function scanTable(run: ScanRun, paint: Paint): string {
  const report = run.result;
  const { groups, summary } = report;
  const rows = riskiestOf(run).map((row) => functionCells(row, paint));
  const hidden = summary.total - rows.length;
  return paragraphs(
    rows.length === 0
      ? []
      : table(
          ['>RISK', 'SEVERITY', '>CRAP', '>CC', '>COGNITIVE', '>COVERAGE', '>BRANCHES', 'FUNCTION'],
          rows,
          paint,
        ),
    rows.length > 0 && hidden > 0 ? [paint.dim(`… and ${hidden} more. --top 0 shows all.`)] : [],
    groups.length === 0
      ? []
      : table(
          ['GROUP', '>FUNCTIONS', '>COVERAGE', '>MAX CRAP', '>HIGH OR CRITICAL'],
          groups.map((group) => [printable(group.name), ...groupFigures(group)]),
          paint,
        ),
    [...report.projects.map(projectLine), ...summaryLines(report, paint)],
  );
}

export function severityText(severity: Severity, paint: Paint): string {
  const colours = {
    low: paint.green,
    medium: paint.yellow,
    high: paint.red,
    critical: paint.magenta,
  };
  return colours[severity](severity);
}

function functionCells(row: FunctionRow, paint: Paint): string[] {
  return [
    row.risk.toFixed(1),
    severityText(row.severity, paint),
    (row.pass ? String : paint.red)(row.crap.toFixed(1)),
    String(row.complexity),
    String(row.cognitive),
    coverageText(row),
    row.branch_coverage === null ? '-' : percent(row.branch_coverage),
    `${printable(row.func)}  ${paint.dim(printable(place(row)))}${row.allowed ? ' (allowed)' : ''}`,
  ];
}

export function projectLine({ dir, language, reports }: ScanReport['projects'][number]): string {
  const source =
    reports.join(', ') || 'no coverage, so it is unmeasured, and judged on complexity and hatches';
  return printable(`${language}${dir === '.' ? '' : ` in ${dir}`}: ${source}`);
}

function summaryLines(report: ScanReport, paint: Paint): string[] {
  const { summary } = report;
  const severities = SEVERITIES.toReversed().map(
    (name) => `${summary.severity[name]} ${severityText(name, paint)}`,
  );
  return [
    `${paint.bold(plural(summary.total, 'function'))}: ${severities.join(', ')}`,
    scanFigures(report),
  ];
}
