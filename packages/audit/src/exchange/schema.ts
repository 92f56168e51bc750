import type { MutantStatus } from '@gauntlet/core';
import * as v from 'valibot';

// The mutation-testing-report schema, which Stryker and others write. Only what is used is read.

/** The first of two names for a status is the one that is written. */
export const STATUSES = {
  Killed: 'killed',
  Survived: 'survived',
  Timeout: 'timeout',
  NoCoverage: 'not_covered',
  CompileError: 'invalid',
  RuntimeError: 'invalid',
  Pending: 'not_run',
  Ignored: 'not_run',
} as const satisfies Record<string, MutantStatus | 'not_run'>;

export const STATUS_NAMES = Object.keys(STATUSES) as (keyof typeof STATUSES)[];

const fromOne = v.pipe(v.number(), v.integer(), v.minValue(1));
const position = v.object({ line: fromOne, column: fromOne });

const mutant = v.object({
  mutatorName: v.string(),
  status: v.picklist(STATUS_NAMES),
  statusReason: v.optional(v.string()),
  replacement: v.optional(v.string(), ''),
  location: v.object({ start: position, end: position }),
});

export const mutationReportSchema = v.object({
  schemaVersion: v.pipe(v.string(), v.regex(/^[12](\.|$)/, 'only versions 1 and 2 are known')),
  files: v.record(v.string(), v.object({ source: v.string(), mutants: v.array(mutant) })),
});

export type ListedMutant = v.InferOutput<typeof mutant>;
export type Position = v.InferOutput<typeof position>;
