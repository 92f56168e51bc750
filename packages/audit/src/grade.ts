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

export function grade(
  workspace: Workspace,
  chosen: readonly Subject[],
  mutation: Mutation,
): Grades {
  const { thresholds, config, folder } = workspace;
  const ceiling = ceilingOf(thresholds);
  const context = { ceiling, weights: config.weights, commitsOf: () => 0 };
  const byOwner = groupBy(mutation.results, ({ mutant }) => mutant.owner);
  const ranked = chosen.map((subject) => ({
    subject,
    row: functionRow(subject, context),
    results: byOwner.get(subject.measured) ?? [],
  }));
  const functions = ranked.map(({ subject, row, results }) => {
    const { file, line, end_line, func, language, complexity, cognitive } = row;
    const { coverage, coverage_status, crap, pass } = row;
    const graded = {
      ...{ file, line, end_line, func, language, complexity, cognitive },
      ...{ coverage, coverage_status, crap, pass },
      mutation: tally(results),
      fingerprint: subject.fingerprint,
    };
    return [subject, graded] as const;
  });
  const notMutated = ranked.flatMap(({ subject, row: { file, line, func }, results }) => {
    const reasons = results.flatMap((result) => (result.status === 'not_run' ? result.reason : []));
    const counts =
      results.length === 0
        ? [{ reason: mutation.excuse(subject.measured), mutants: 0 }]
        : [...groupBy(reasons, (each) => each)].map(([reason, { length }]) => ({
            reason,
            mutants: length,
          }));
    return counts.map((count) => ({ file, line, func, ...count }));
  });
  const { total, failing, max_crap, coverage } = totalsOf(ranked);
  const highest = (key: 'complexity' | 'cognitive'): number =>
    ranked.reduce((most, { row }) => Math.max(most, row[key]), 0);
  return {
    functions: new Map(functions),
    mutants: mutation.results.flatMap((result) => mutantRow(result, folder)).sort(inSourceOrder),
    notMutated: notMutated.sort(byPosition),
    totals: {
      ...{ total, failing, max_crap, coverage },
      max_complexity: highest('complexity'),
      max_cognitive: highest('cognitive'),
      mutation: tally(mutation.results),
    },
  };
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
