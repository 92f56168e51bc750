import {
  byRisk,
  SEVERITIES,
  type FunctionRow,
  type ScanReport,
  type Severity,
  type Totals,
} from '@gauntlet/core';
import { percent, place, plural, printable } from '../text.ts';
import { paragraphs, table, type Paint } from './table.ts';

export function scanTable(report: ScanReport, paint: Paint): string {
  const { functions, groups, summary } = report;
  const rows = functions.toSorted(byRisk).map((row) => functionCells(row, paint));
  const hidden = summary.total - functions.length;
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
          groups.map(groupCells),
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

export function coverageText({ coverage, coverage_status: status }: FunctionRow): string {
  return status === 'missing' || status === 'unmeasured' ? status : percent(coverage);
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

function groupCells({
  name,
  total,
  coverage,
  max_crap: maxCrap,
  severity,
}: Totals & { name: string }): string[] {
  return [
    printable(name),
    String(total),
    coverage === null ? '-' : percent(coverage),
    maxCrap.toFixed(1),
    String(severity.high + severity.critical),
  ];
}

export function projectLine({ dir, language, reports }: ScanReport['projects'][number]): string {
  const source =
    reports.join(', ') || 'no coverage, so it is unmeasured, and judged on complexity and hatches';
  return printable(`${language} in ${dir}: ${source}`);
}

function summaryLines({ summary, ceiling }: ScanReport, paint: Paint): string[] {
  const severities = SEVERITIES.toReversed().map(
    (name) => `${summary.severity[name]} ${severityText(name, paint)}`,
  );
  const figures = [
    summary.coverage !== null && `coverage ${percent(summary.coverage)}`,
    `highest CRAP ${summary.max_crap.toFixed(2)}`,
    ceiling !== null && `${summary.failing} over the ceiling of ${ceiling}`,
    summary.missing > 0 && `${summary.missing} missing from the coverage`,
    summary.unmeasured > 0 && `${summary.unmeasured} unmeasured`,
  ];
  return [
    `${paint.bold(plural(summary.total, 'function'))}: ${severities.join(', ')}`,
    figures.filter(Boolean).join(', '),
  ];
}
