import { severityOf, siteKey, type Change, type Finding } from '@gauntlet/core';
import type { GateRun, Report, ScanRun } from '../report.ts';
import { percent } from '../text.ts';
import { changesCount, findingsCount, verdictOf } from '../wording.ts';
import { listing } from './listing.ts';
import type { Figure, Page, PageFunction, PageItem } from './page.ts';

const TONES = { PASS: 'good', FAIL: 'bad', 'WOULD FAIL': 'warning' } as const;

export function pageOf(report: Report): Page {
  return report.command === 'scan' ? scanPage(report) : gatePage(report);
}

function scanPage(run: ScanRun): Page {
  const { summary, ceiling, functions, projects } = run.result;
  const shown = new Set(functions.map(siteKey));
  const { high, critical } = summary.severity;
  return {
    title: 'gauntlet scan',
    verdict: null,
    subtitle: [...new Set(projects.map(({ language }) => language))].join(', '),
    figures: [
      counted('Functions', summary.total),
      { label: 'Coverage', value: percent(summary.coverage) },
      { label: 'Highest CRAP', value: summary.max_crap.toFixed(1) },
      ...(ceiling === null
        ? []
        : [counted(`Over the ceiling of ${ceiling}`, summary.failing, 'warning')]),
      counted('High or critical', high + critical, 'warning'),
      counted('Without coverage data', summary.missing + summary.unmeasured),
    ],
    sections: [],
    ceiling,
    ...listing(run.details().filter(({ row }) => shown.has(siteKey(row)))),
  };
}

function gatePage(run: GateRun): Page {
  const { result } = run;
  const { summary, findings } = result;
  const verdict = verdictOf(run);
  const changes = new Map(result.changes.map((change) => [siteKey(change), change]));
  const { functions, sources } = listing(run.details());
  const items = (isAllowed: boolean): PageItem[] =>
    findings
      .filter(({ allowed }) => allowed === isAllowed)
      .map((finding) => itemOf(finding, isAllowed ? 'plain' : TONES[verdict]));
  return {
    title: `gauntlet ${run.command}`,
    verdict: { text: verdict, tone: TONES[verdict] },
    subtitle: `${findingsCount(result)}. ${changesCount(result)}`,
    figures: [
      counted('Functions', summary.total),
      counted('Findings', summary.findings, TONES[verdict]),
      counted('Regressed', summary.regressed + summary.component_regressed, 'warning'),
      counted('Improved', summary.improved, 'good'),
      counted('New functions', summary.new),
      counted('New hatches', summary.hatches_added, 'warning'),
    ],
    sections: [
      { title: 'Findings', items: items(false) },
      { title: 'Allowed', items: items(true) },
    ],
    ceiling: result.ceiling,
    functions: functions.map((each) => withChange(each, changes.get(siteKey(each)))),
    sources,
  };
}

function counted(label: string, count: number, tone: Figure['tone'] = 'plain'): Figure {
  return { label, value: count.toLocaleString('en'), tone: count === 0 ? 'plain' : tone };
}

function itemOf(finding: Finding, tone: PageItem['tone']): PageItem {
  const { kind, file, line, func, reason, fix, allowed } = finding;
  return { label: kind, tone, file, line, func, text: reason, fix: allowed ? null : fix };
}

/** The gate's risk leaves out the file's length, so it replaces the risk of a scan. */
function withChange(now: PageFunction, change: Change | undefined): PageFunction {
  if (!change?.after) return now;
  const { status, before, after } = change;
  const hasMoved =
    before && (before.complexity !== after.complexity || before.coverage !== after.coverage);
  return {
    ...now,
    status,
    risk: after.risk,
    severity: severityOf(after.risk),
    earlier: hasMoved ? { complexity: before.complexity, coverage: before.coverage } : undefined,
  };
}
