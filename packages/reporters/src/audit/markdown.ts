import type { AuditReport, GradedFunction, MutantRow } from '@gauntlet/core';
import { page } from '../markdown/document.ts';
import { code, prose, tableHead, tableRow } from '../markdown/inline.ts';
import { clip, place, printable } from '../text.ts';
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

const LONGEST_LINE = 400;

export function auditMarkdown(report: AuditReport): string {
  const row = (after: GradedFunction, before: GradedFunction | null, note: string): string =>
    tableRow([
      `${code(after.func)}${note && ` (${note})`}`,
      code(place(after)),
      ...functionFigures(after, before),
    ]);
  return page([
    { head: [`## gauntlet audit: ${auditTitle(report)}`] },
    { head: auditTotals(report).map((total) => `- **${total.label}:** ${totalText(total)}`) },
    {
      head: tableHead(['Function', 'Where', ...FIGURES]),
      rows: [
        ...report.functions.map((each) => row(each, each.before, provenance(each, code))),
        ...report.removed.map((each) => row(each, null, 'removed')),
      ],
    },
    { head: ['### Survivors', ''], rows: survivorsOf(report).map(survivorItem) },
    {
      head: [`### ${UNREACHED}`, ''],
      rows: uncoveredLines(report).map(([file, lines]) => `- ${code(file)}: ${lines}`),
    },
    { head: ['### Not mutated', ''], rows: notMutatedPhrases(report).map((each) => `- ${each}`) },
  ]);
}

/** Each line of a diff starts with its mark, so none can close the fence. */
function survivorItem(survivor: MutantRow): string {
  const diff = diffLines(survivor).map((line) => printable(clip(line, LONGEST_LINE)));
  return [
    `- ${code(place(survivor))} in ${code(survivor.func)}. ${prose(survivor.check)}`,
    ...['```diff', ...diff, '```'].map((line) => `  ${line}`),
  ].join('\n');
}
