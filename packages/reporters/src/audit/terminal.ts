import type { AuditReport, GradedFunction, MutantRow } from '@gauntlet/core';
import { moreRows, table, type Paint } from '../terminal/table.ts';
import { clip, paragraphs, place, printable } from '../text.ts';
import {
  auditTitle,
  auditTotals,
  diffLines,
  FIGURES,
  functionFigures,
  notMutatedPhrases,
  provenance,
  survivorsOf,
  totalText,
  uncoveredLines,
  UNREACHED,
} from './wording.ts';

const LONGEST_LINE = 160;

/** Shows `top` functions, and every survivor. */
export function auditTable(report: AuditReport, paint: Paint, top: number): string {
  const cells = (row: GradedFunction, before: GradedFunction | null, note: string): string[] => [
    ...functionFigures(row, before),
    `${printable(row.func)}  ${paint.dim(printable(place(row)))}${note && ` (${note})`}`,
  ];
  const rows = [
    ...report.functions.map((row) => cells(row, row.before, provenance(row, printable))),
    ...report.removed.map((row) => cells(row, null, 'removed')),
  ];
  const headings = [...FIGURES, 'Function'].map((heading) => heading.toUpperCase());
  const more = ({ length }: readonly unknown[]): string[] => moreRows(length - top, paint);
  const list = (title: string, items: readonly string[]): string[] => {
    const lines = items.slice(0, top).map((item) => `  ${printable(clip(item, LONGEST_LINE))}`);
    return items.length === 0 ? [] : [paint.bold(title), ...lines, ...more(items)];
  };
  return paragraphs(
    [...table(headings, rows.slice(0, top), paint), ...more(rows)],
    ...survivorsOf(report).map((survivor) => survivorLines(survivor, paint)),
    list(
      UNREACHED,
      uncoveredLines(report).map(([file, lines]) => `${file}: ${lines}`),
    ),
    list('Not mutated', notMutatedPhrases(report)),
    [
      paint.bold(auditTitle(report)),
      ...auditTotals(report).map((total) => `  ${total.label.padEnd(20)}${totalText(total)}`),
    ],
  );
}

function survivorLines(survivor: MutantRow, paint: Paint): string[] {
  const { func, operator, check } = survivor;
  return [
    `${paint.red('SURVIVED')} ${printable(`${place(survivor)} in ${func} (${operator})`)}`,
    ...diffLines(survivor).map((line) => {
      const colour = line.startsWith('-') ? paint.red : paint.green;
      return `  ${colour(printable(clip(line, LONGEST_LINE)))}`;
    }),
    `  ${printable(check)}`,
  ];
}
