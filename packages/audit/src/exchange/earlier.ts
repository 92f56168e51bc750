import {
  auditSchema,
  gradedFunctionSchema,
  type AuditTotals,
  type GradedFunction,
} from '@gauntlet/core';
import * as v from 'valibot';
import { readJson } from './json.ts';

/** What the earlier audit was itself compared with is dropped. */
const earlierSchema = v.object({
  summary: auditSchema.entries.summary,
  functions: v.array(v.object(gradedFunctionSchema.entries)),
});

export function readEarlierAudit(path: string): {
  summary: AuditTotals;
  functions: GradedFunction[];
} {
  return readJson(earlierSchema, path, {
    what: 'earlier audit',
    fix: 'Make it with `gauntlet audit --format json`.',
  });
}
