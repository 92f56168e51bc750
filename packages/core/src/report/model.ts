import * as v from 'valibot';
import { HATCH_KINDS } from '../contract/hatches.ts';
import { FINDING_KINDS } from '../gate/findings.ts';
import { COMPONENTS, SEVERITIES } from '../score/risk.ts';
import { count, coverageStatus, percent, score, text } from './values.ts';

// The JSON outputs. Their types, and the JSON Schemas that ship, both come from here.

const scoredRow = {
  file: text,
  line: count,
  func: text,
  complexity: count,
  coverage: percent,
  crap: score,
  pass: v.boolean(),
};

const ceilingSummary = { total: count, failing: count, max_crap: score };

export const scorerSchema = v.strictObject({
  ceiling: score,
  functions: v.array(v.strictObject(scoredRow)),
  summary: v.strictObject(ceilingSummary),
});

const functionRow = v.strictObject({
  ...scoredRow,
  language: text,
  end_line: count,
  cognitive: count,
  branch_coverage: v.nullable(percent),
  coverage_status: coverageStatus,
  public: v.boolean(),
  risk: percent,
  severity: v.picklist(SEVERITIES),
  components: v.strictObject(v.entriesFromList(COMPONENTS, percent)),
  uncovered_lines: v.array(count),
  allowed: v.boolean(),
});

const totals = {
  ...ceilingSummary,
  coverage: v.nullable(percent),
  missing: count,
  unmeasured: count,
  severity: v.strictObject(v.entriesFromList(SEVERITIES, count)),
};

const project = v.strictObject({ dir: text, language: text, reports: v.array(text) });
const leftOut = v.strictObject({ file: text, reason: text });

export const scanSchema = v.strictObject({
  ceiling: v.nullable(score),
  functions: v.array(functionRow),
  summary: v.strictObject({ ...totals, churn: v.picklist(['known', 'unknown', 'skipped']) }),
  groups: v.array(v.strictObject({ name: text, ...totals })),
  projects: v.array(project),
  left_out: v.array(leftOut),
});

const sourceLine = v.strictObject({
  line: count,
  text,
  coverage: v.nullable(v.picklist(['covered', 'partial', 'uncovered'])),
  branch_points: count,
  untested_branches: count,
});

export const explainSchema = v.strictObject({
  ceiling: v.nullable(score),
  function: functionRow,
  weights: v.strictObject(v.entriesFromList(COMPONENTS, score)),
  commits: v.nullable(count),
  fix: v.nullable(text),
  origins: v.array(v.strictObject({ report: text, format: text, listed_as: text })),
  source: v.array(sourceLine),
});

const finding = v.strictObject({
  kind: v.picklist(FINDING_KINDS),
  file: text,
  line: count,
  func: v.nullable(text),
  before: v.nullable(v.number()),
  after: v.nullable(v.number()),
  reason: text,
  fix: text,
  allowed: v.boolean(),
});

export const CHANGE_STATUSES = [
  'regressed',
  'component_regressed',
  'improved',
  'new',
  'removed',
  'moved',
  'unchanged',
] as const;

const state = v.strictObject({
  file: text,
  func: text,
  complexity: count,
  coverage: percent,
  crap: score,
  risk: percent,
});

const change = v.strictObject({
  status: v.picklist(CHANGE_STATUSES),
  file: text,
  line: v.nullable(count),
  func: text,
  before: v.nullable(state),
  after: v.nullable(state),
  /** As it is now: the baseline does not hold it. */
  cognitive: v.nullable(count),
});

const gate = {
  ceiling: v.nullable(score),
  base: v.nullable(text),
  findings: v.array(finding),
  unrecorded: v.array(
    v.strictObject({
      file: text,
      line: count,
      func: text,
      hatch: v.nullable(v.picklist(HATCH_KINDS)),
    }),
  ),
  summary: v.strictObject({
    pass: v.boolean(),
    total: count,
    findings: count,
    allowed: count,
    hatches_added: count,
    hatches_removed: count,
    ...v.entriesFromList(CHANGE_STATUSES, count),
  }),
};

export const checkSchema = v.strictObject(gate);

export const diffSchema = v.strictObject({ ...gate, changes: v.array(change) });

export const hatchesSchema = v.strictObject({
  hatches: v.array(
    v.strictObject({ kind: v.picklist(HATCH_KINDS), file: text, line: count, text, func: text }),
  ),
  summary: v.strictObject({ total: count, ...v.entriesFromList(HATCH_KINDS, count) }),
});

export type CeilingReport = v.InferOutput<typeof scorerSchema>;
export type CeilingRow = CeilingReport['functions'][number];
export type HatchesReport = v.InferOutput<typeof hatchesSchema>;
export type FunctionRow = v.InferOutput<typeof functionRow>;
export type Totals = v.InferOutput<v.StrictObjectSchema<typeof totals, undefined>>;
export type ScanReport = v.InferOutput<typeof scanSchema>;
export type SourceLine = v.InferOutput<typeof sourceLine>;
export type Explanation = v.InferOutput<typeof explainSchema>;
export type Change = v.InferOutput<typeof change>;
export type ChangeStatus = Change['status'];
export type CheckReport = v.InferOutput<typeof checkSchema>;
export type DiffReport = v.InferOutput<typeof diffSchema>;
