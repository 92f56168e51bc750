import {
  byPosition,
  ceilingOf,
  compareText,
  functionRow,
  groupBy,
  lineAt,
  lineStart,
  MODULE_NAME,
  totalsOf,
  type AuditTotals,
  type GradedFunction,
  type MutantRow,
  type MutationTally,
  type NotMutated,
  type Ranked,
  type Subject,
} from '@gauntlet/core';
import type { Workspace } from '@gauntlet/engine';
import { diffOf, whatToCheck, type Result } from '@gauntlet/mutation';
import type { Mutation } from './mutate.ts';

/** The figures of one side. */
export interface Grades {
  readonly functions: ReadonlyMap<Subject, GradedFunction>;
  readonly mutants: MutantRow[];
  readonly notMutated: NotMutated[];
  readonly totals: AuditTotals;
}

/** A function with what became of its mutants. */
interface Tried extends Ranked {
  readonly results: readonly Result[];
}

export function grade(
  workspace: Workspace,
  chosen: readonly Subject[],
  mutation: Mutation,
): Grades {
  const { thresholds, config, folder } = workspace;
  const ceiling = ceilingOf(thresholds);
  const context = { ceiling, weights: config.weights, commitsOf: () => 0 };
  const byOwner = groupBy(mutation.results, ({ mutant }) => mutant.owner);
  const ranked = chosen.map((subject): Tried => ({
    subject,
    row: functionRow(subject, context),
    results: byOwner.get(subject.measured) ?? [],
  }));
  const functions = ranked.map((each) => [each.subject, gradeOf(each)] as const);
  const notMutated = ranked.flatMap((each) => notMutatedIn(each, mutation));
  const { total, failing, max_crap, coverage } = totalsOf(ranked);
  const highest = (key: 'complexity' | 'cognitive'): number =>
    ranked.reduce((most, { row }) => Math.max(most, row[key]), 0);
  return {
    functions: new Map(functions),
    mutants: mutation.results.flatMap((result) => mutantRow(result, folder)).sort(inSourceOrder),
    notMutated: notMutated.sort(byPosition),
    totals: {
      total,
      failing,
      max_crap,
      coverage,
      max_complexity: highest('complexity'),
      max_cognitive: highest('cognitive'),
      mutation: tally(mutation.results),
    },
  };
}

function gradeOf({ subject, row, results }: Tried): GradedFunction {
  return {
    file: row.file,
    line: row.line,
    end_line: row.end_line,
    func: row.func,
    language: row.language,
    complexity: row.complexity,
    cognitive: row.cognitive,
    coverage: row.coverage,
    coverage_status: row.coverage_status,
    crap: row.crap,
    pass: row.pass,
    mutation: tally(results),
    fingerprint: subject.fingerprint,
  };
}

function notMutatedIn({ subject, row, results }: Tried, { excuse }: Mutation): NotMutated[] {
  const { file, line, func } = row;
  if (results.length === 0)
    return [{ file, line, func, reason: excuse(subject.measured), mutants: 0 }];
  const reasons = results.flatMap((result) => (result.status === 'not_run' ? result.reason : []));
  const byReason = groupBy(reasons, (reason) => reason);
  return Array.from(byReason, ([reason, { length }]) => ({
    file,
    line,
    func,
    reason,
    mutants: length,
  }));
}

function tally(results: readonly Result[]): MutationTally {
  const count = (status: Result['status']): number =>
    results.filter((result) => result.status === status).length;
  const [killed, survived, uncovered] = [count('killed'), count('survived'), count('not_covered')];
  // What the budget left over is covered all the same, so a small budget does not read as a gap.
  const left = results.filter(
    (each) => each.status === 'not_run' && each.reason.endsWith('_budget'),
  );
  const covered = killed + survived + left.length;
  return {
    killed,
    survived,
    timeout: count('timeout'),
    not_covered: uncovered,
    invalid: count('invalid'),
    not_run: left.length,
    efficacy: percentOf(killed, killed + survived),
    mcover: percentOf(covered, covered + uncovered),
  };
}

function percentOf(part: number, whole: number): number | null {
  return whole === 0 ? null : (100 * part) / whole;
}

function mutantRow({ mutant, status }: Result, folder: string): MutantRow[] {
  if (status === 'not_run') return [];
  const { file, owner, operator, start, end, replacement } = mutant;
  const line = lineAt(file.source, start);
  return [
    {
      file: file.path.slice(folder.length),
      line,
      column: start - lineStart(file.source, line) + 1,
      func: owner?.name ?? MODULE_NAME,
      operator,
      status,
      original: file.source.text.slice(start, end),
      replacement,
      diff: diffOf(mutant),
      check: whatToCheck(mutant),
    },
  ];
}

function inSourceOrder(a: MutantRow, b: MutantRow): number {
  return byPosition(a, b) || a.column - b.column || compareText(a.replacement, b.replacement);
}
