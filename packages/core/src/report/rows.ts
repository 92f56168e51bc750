import type { Subject } from '../gate/entry.ts';
import { addTallies, crapOf, measurementOf, share } from '../score/measurement.ts';
import { componentsOf, riskOf, SEVERITIES, severityOf, type Weights } from '../score/risk.ts';
import type { FunctionRow, Totals } from './model.ts';

export interface RowContext {
  readonly ceiling: number | undefined;
  readonly weights: Weights;
  readonly commitsOf: (file: string) => number;
}

export function functionRow(subject: Subject, context: RowContext): FunctionRow {
  const { measured, file } = subject;
  // Unmeasured code is shown at 0%, and judged on its complexity alone.
  const shown = subject.status === 'unmeasured' ? measurementOf(measured) : subject;
  const commits = context.commitsOf(file);
  const components = componentsOf(shown, { commits, fileLines: measured.fileLines });
  const risk = riskOf(components, context.weights);
  return {
    file,
    line: measured.line,
    func: subject.name,
    complexity: subject.complexity,
    coverage: share(shown.statements),
    crap: crapOf(shown),
    pass: passesCeiling(subject, context.ceiling),
    language: measured.language,
    end_line: measured.endLine,
    cognitive: measured.unit.cognitive,
    branch_coverage: shown.branches?.total ? share(shown.branches) : null,
    coverage_status: subject.status,
    public: subject.isPublic,
    risk,
    severity: severityOf(risk),
    components,
    uncovered_lines: [...new Set(measured.uncoveredStatements)],
    allowed: subject.isAllowed,
  };
}

function passesCeiling(subject: Subject, ceiling = Infinity): boolean {
  return subject.isAllowed || crapOf(subject) <= ceiling;
}

export interface Ranked {
  readonly subject: Subject;
  readonly row: FunctionRow;
}

export function totalsOf(ranked: readonly Ranked[]): Totals {
  const count = (test: (row: FunctionRow) => boolean): number =>
    ranked.filter(({ row }) => test(row)).length;
  const statements = addTallies(ranked.map(({ subject }) => subject.statements));
  const severity = SEVERITIES.map((name) => [name, count((row) => row.severity === name)]);
  return {
    total: ranked.length,
    failing: count((row) => !row.pass),
    max_crap: ranked.reduce((highest, { row }) => Math.max(highest, row.crap), 0),
    coverage: statements.total === 0 ? null : share(statements),
    missing: count((row) => row.coverage_status === 'missing'),
    unmeasured: count((row) => row.coverage_status === 'unmeasured'),
    severity: Object.fromEntries(severity) as Totals['severity'],
  };
}

export function byRisk(a: FunctionRow, b: FunctionRow): number {
  return b.risk - a.risk || b.crap - a.crap;
}
