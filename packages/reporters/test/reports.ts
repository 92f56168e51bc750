import type { Finding, FunctionDetail, FunctionRow } from '@gauntlet/core';
import { FORMATS, paintFor, type FormatName, type GateRun, type Report } from '../src/index.ts';

export const render = async (format: FormatName, report: Report) =>
  FORMATS[format].render(report, paintFor(false));

export function finding(overrides: Partial<Finding> = {}): Finding {
  return {
    ...{ kind: 'regressed', file: 'a.ts', line: 3, func: 'pick', before: 2, after: 40 },
    ...{ reason: 'CRAP grew from 2 to 40', fix: 'cover lines 4-6 to reach 80%', allowed: false },
    ...overrides,
  };
}

/** A check in which each of these findings is about a function that lost its tests. */
export function checked(findings: Finding[]): GateRun {
  const failing = findings.filter(({ allowed }) => !allowed).length;
  const sites = findings.map(({ file, line, func }) => ({ file, line, func: func ?? '<module>' }));
  return {
    command: 'check',
    folder: '',
    version: '0.0.0',
    details: () => sites.map((site) => detail(site)),
    result: {
      ceiling: 30,
      base: null,
      findings,
      unrecorded: sites.map((site) => ({ ...site, hatch: null })),
      changes: sites.map(({ file, line, func }) => {
        const before = { file: 'old.ts', func, complexity: 6, coverage: 100, crap: 6, risk: 10 };
        const after = { ...before, file, coverage: 0, crap: 42, risk: 60 };
        return { status: 'regressed', file, line, func, before, after, cognitive: 7 };
      }),
      summary: {
        ...{ pass: failing === 0, total: sites.length, findings: failing },
        ...{ allowed: findings.length - failing, hatches_added: 0, hatches_removed: 0 },
        ...{ regressed: sites.length, component_regressed: 0, improved: 0, new: 0 },
        ...{ removed: 0, moved: 0, unchanged: 0 },
      },
    },
  };
}

function detail(site: Pick<FunctionRow, 'file' | 'line' | 'func'>): FunctionDetail {
  const row = { ...site, complexity: 6, cognitive: 7, coverage: 0, crap: 42 } as FunctionRow;
  const line = { line: site.line, text: site.func, branch_points: 0, untested_branches: 0 };
  return { row, advice: () => undefined, source: () => [{ ...line, coverage: 'uncovered' }] };
}
