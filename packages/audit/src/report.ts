import {
  byPosition,
  ceilingOf,
  type AuditReport,
  type AuditRow,
  type AuditTotals,
  type GradedFunction,
  type Subject,
} from '@gauntlet/core';
import type { Range } from './commits.ts';
import type { Followed } from './follow.ts';
import type { Grades } from './grade.ts';
import type { Mutation } from './mutate.ts';
import type { Setting, Side } from './side.ts';

export interface Findings {
  readonly range: Range | null;
  readonly side: Side;
  readonly mutation: Mutation;
  readonly grades: Grades;
  readonly earlier?: Followed<GradedFunction, Subject> & { readonly totals: AuditTotals };
}

export function reportOf({ range, grades, earlier }: Findings, setting: Setting): AuditReport {
  const { thresholds } = setting.workspace;
  const { mutants, seconds, seed, shard, mutationReports } = setting.request;
  const functions = [...grades.functions].map(([subject, graded]): AuditRow => ({
    ...graded,
    ...(earlier?.origins.get(subject) ?? { before: null, change: earlier ? 'new' : null }),
  }));
  const floors = (['efficacy', 'mcover'] as const).flatMap((figure) => {
    const metric = `mutation_${figure}` as const;
    const [floor, value] = [thresholds?.get(metric)?.value, grades.totals.mutation[figure]];
    return floor === undefined
      ? []
      : { metric, floor, value, met: value === null ? null : value >= floor };
  });
  const budget = { mutants, seconds, seed, shard: `${shard.index}/${shard.count}` };
  return {
    ceiling: ceilingOf(thresholds) ?? null,
    range,
    budget: mutationReports.length > 0 ? null : budget,
    functions: functions.sort((a, b) => b.crap - a.crap || byPosition(a, b)),
    removed: [...(earlier?.removed ?? [])],
    mutants: grades.mutants,
    not_mutated: grades.notMutated,
    floors,
    summary: grades.totals,
    before: earlier?.totals ?? null,
  };
}
