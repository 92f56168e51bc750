import * as v from 'valibot';
import { count, coverageStatus, percent, score, text } from './values.ts';

// What `audit` prints as JSON, and reads back for `--compare`.

export const MUTANT_STATUSES = ['killed', 'survived', 'timeout', 'not_covered', 'invalid'] as const;

/** Why a mutant has no verdict. */
export const UNRUN_REASONS = ['mutant_budget', 'time_budget', 'other_shard', 'skipped'] as const;

/** Why a function has no mutants. */
const UNMUTATED_REASONS = [
  'no_operator',
  'outside_function',
  'unmeasured',
  'encoding',
  'not_in_report',
] as const;

const mutation = v.strictObject({
  ...v.entriesFromList(MUTANT_STATUSES, count),
  /** Covered, and left over when the budget was spent. */
  not_run: count,
  efficacy: v.nullable(percent),
  mcover: v.nullable(percent),
});

const graded = {
  file: text,
  line: count,
  end_line: count,
  func: text,
  language: text,
  complexity: count,
  cognitive: count,
  coverage: percent,
  coverage_status: coverageStatus,
  crap: score,
  pass: v.boolean(),
  mutation,
  fingerprint: v.strictObject({ hash: text, strand: text }),
};

export const gradedFunctionSchema = v.strictObject(graded);

const totals = {
  total: count,
  failing: count,
  max_crap: score,
  max_complexity: count,
  max_cognitive: count,
  coverage: v.nullable(percent),
  mutation,
};

const mutant = v.strictObject({
  file: text,
  line: count,
  column: count,
  func: text,
  operator: text,
  status: v.picklist(MUTANT_STATUSES),
  original: text,
  replacement: text,
  diff: text,
  check: text,
});

export const auditSchema = v.strictObject({
  ceiling: v.nullable(score),
  range: v.nullable(v.strictObject({ base: text, head: text })),
  /** Null when the results were read from another run's report. */
  budget: v.nullable(
    v.strictObject({ mutants: count, seconds: score, seed: v.number(), shard: text }),
  ),
  functions: v.array(
    v.strictObject({
      ...graded,
      change: v.nullable(v.picklist(['unedited', 'edited', 'split', 'new'])),
      before: v.nullable(gradedFunctionSchema),
    }),
  ),
  removed: v.array(gradedFunctionSchema),
  mutants: v.array(mutant),
  not_mutated: v.array(
    v.strictObject({
      file: text,
      line: count,
      func: text,
      reason: v.picklist([...UNRUN_REASONS, ...UNMUTATED_REASONS]),
      mutants: count,
    }),
  ),
  floors: v.array(
    v.strictObject({
      metric: v.picklist(['mutation_efficacy', 'mutation_mcover']),
      floor: v.number(),
      value: v.nullable(percent),
      met: v.nullable(v.boolean()),
    }),
  ),
  summary: v.strictObject(totals),
  before: v.nullable(v.strictObject(totals)),
});

export type MutantStatus = (typeof MUTANT_STATUSES)[number];
export type UnrunReason = (typeof UNRUN_REASONS)[number];
export type AuditReport = v.InferOutput<typeof auditSchema>;
export type AuditRow = AuditReport['functions'][number];
export type AuditTotals = AuditReport['summary'];
export type GradedFunction = v.InferOutput<typeof gradedFunctionSchema>;
export type MutantRow = v.InferOutput<typeof mutant>;
export type MutationTally = v.InferOutput<typeof mutation>;
export type NotMutated = AuditReport['not_mutated'][number];
