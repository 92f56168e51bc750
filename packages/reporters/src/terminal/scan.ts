import { SEVERITIES, type FunctionRow, type ScanReport, type Severity } from '@gauntlet/core';
import { riskiestOf, type ScanRun } from '../report.ts';
import { paragraphs, percent, place, plural, printable } from '../text.ts';
import { coverageText, groupFigures, scanFigures } from '../wording.ts';
import { moreRows, table, type Paint } from './table.ts';

const FUNCTION_HEADINGS = [
  '>RISK',
  'SEVERITY',
  '>CRAP',
  '>CC',
  '>COGNITIVE',
  '>COVERAGE',
  '>BRANCHES',
  'FUNCTION',
];
const GROUP_HEADINGS = ['GROUP', '>FUNCTIONS', '>COVERAGE', '>MAX CRAP', '>HIGH OR CRITICAL'];

export function scanTable(run: ScanRun, paint: Paint): string {
  const report = run.result;
  const rows = riskiestOf(run).map((row) => functionCells(row, paint));
  const groups = report.groups.map((group) => [printable(group.name), ...groupFigures(group)]);
  return paragraphs(
    table(FUNCTION_HEADINGS, rows, paint),
    rows.length === 0 ? [] : moreRows(report.summary.total - rows.length, paint),
    table(GROUP_HEADINGS, groups, paint),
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
    percent(row.branch_coverage),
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
