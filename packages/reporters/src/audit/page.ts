import {
  siteKey,
  type AuditReport,
  type AuditRow,
  type FunctionDetail,
  type MutantRow,
} from '@gauntlet/core';
import { listing } from '../html/listing.ts';
import type { Figure, Page, PageFunction, PageItem } from '../html/page.ts';
import { auditTitle, auditTotals, notMutatedPhrases, survivorsOf } from './wording.ts';

export function auditPage(report: AuditReport, details: readonly FunctionDetail[]): Page {
  const rows = new Map(report.functions.map((row) => [siteKey(row), row]));
  const { functions, sources } = listing(details);
  const totals = auditTotals(report);
  const unmutated = notMutatedPhrases(report).join('; ');
  return {
    title: 'gauntlet audit',
    verdict: null,
    subtitle: [
      `${auditTitle(report)}.`,
      ...totals.flatMap(({ label, note }) => (note === undefined ? [] : `${label}: ${note}.`)),
      unmutated && `Not mutated: ${unmutated}.`,
    ].join(' '),
    figures: totals.flatMap(({ label, value }): Figure[] => (value ? [{ label, value }] : [])),
    sections: [{ title: 'Survivors', items: survivorsOf(report).map(itemOf) }],
    ceiling: report.ceiling,
    functions: functions.map((each) => withMove(each, rows.get(siteKey(each)))),
    sources,
  };
}

function itemOf({ operator, file, line, func, diff, check }: MutantRow): PageItem {
  const text = diff.replace(/^- /gm, '').replace('\n+ ', ' → ').replace(/^\+ /gm, '');
  return { label: operator, tone: 'bad', file, line, func, text, fix: check };
}

function withMove(now: PageFunction, row: AuditRow | undefined): PageFunction {
  if (!row?.before) return row?.change === 'new' ? { ...now, status: 'new' } : now;
  const { complexity, coverage, crap } = row.before;
  if (complexity === now.complexity && coverage === now.coverage) return now;
  const status = now.crap < crap ? 'improved' : 'regressed';
  return { ...now, status, earlier: { complexity, coverage } };
}
