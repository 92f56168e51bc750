import {
  byRisk,
  groupBy,
  needsApproval,
  siteKey,
  type Finding,
  type FindingKind,
  type NonEmpty,
} from '@gauntlet/core';
import { fromTop, type GateRun, type Report, type ScanRun } from './report.ts';
import { printable } from './text.ts';
import { coverageText } from './wording.ts';

export type Rule = FindingKind | 'risky';

/** Something to say about one place in the code: a finding, or a risky function in a scan. */
export interface Note {
  readonly rule: Rule;
  /** Only what makes this run exit with 1 is an error. */
  readonly level: 'error' | 'warning' | 'allowed';
  /** From the repository's top. */
  readonly file: string;
  readonly line: number;
  readonly func: string | null;
  readonly reason: string;
  readonly fix: string;
  readonly needsPerson: boolean;
}

export const RULES: Readonly<Record<Rule, string>> = {
  over_ceiling: 'A function is over the ceiling',
  under_floor: 'Total coverage is under the floor',
  new: 'A new function is too risky',
  regressed: 'A function got riskier',
  component_regressed: "A part of a function's risk grew",
  hatch: 'A new escape hatch',
  test: 'A test was weakened',
  loosened: 'The gate was loosened',
  risky: 'A function would not pass as new code',
};

/** What is allowed comes last, so that it is the first to be cut from a list. */
export function notesOf(report: Report): Note[] {
  const notes = report.command === 'scan' ? scanNotes(report) : gateNotes(report);
  return notes.sort((a, b) => Number(a.level === 'allowed') - Number(b.level === 'allowed'));
}

export function noteOf(finding: Finding, run: Pick<GateRun, 'command' | 'folder'>): Note {
  const { kind, file, line, func, reason, fix, allowed } = finding;
  return {
    rule: kind,
    level: allowed ? 'allowed' : run.command === 'check' ? 'error' : 'warning',
    file: fromTop(run, file),
    line: Math.max(line, 1),
    func,
    reason,
    fix,
    needsPerson: needsApproval(finding) && !allowed,
  };
}

function gateNotes(run: GateRun): Note[] {
  return run.result.findings.map((finding) => noteOf(finding, run));
}

function scanNotes(run: ScanRun): Note[] {
  const details = new Map(run.details().map((detail) => [siteKey(detail.row), detail]));
  return run.result.functions.toSorted(byRisk).flatMap((row): Note[] => {
    const fix = details.get(siteKey(row))?.advice();
    if (fix === undefined) return [];
    return [
      {
        rule: 'risky',
        level: row.allowed ? 'allowed' : 'warning',
        file: fromTop(run, row.file),
        line: row.line,
        func: row.func,
        reason: `CRAP ${row.crap.toFixed(1)}, risk ${row.risk.toFixed(1)}, complexity ${row.complexity}, cognitive ${row.cognitive}, coverage ${coverageText(row)}`,
        fix,
        needsPerson: false,
      },
    ];
  });
}

/** One function can break several rules. Those that one fix clears are shown together. */
export function byFix<Item extends Pick<Note, 'file' | 'line' | 'func' | 'fix'>>(
  items: readonly Item[],
): NonEmpty<Item>[] {
  return [...groupBy(items, (item) => siteKey(item) + item.fix).values()];
}

/** A note as one line of plain text, for a format that shows its place by itself. */
export function noteText({ level, func, reason, fix }: Note): string {
  const what = func === null ? reason : `${func}: ${reason}`;
  return printable(level === 'allowed' ? `Allowed: ${what}.` : `${what}. Fix: ${fix}.`);
}
